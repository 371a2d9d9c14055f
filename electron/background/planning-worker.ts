import { adviceFor } from '#shared/advice/advice.ts';
import { shareOut } from '#shared/expedition/sharing.ts';
import { serveJobs } from './serve-jobs.ts';

export const planningJobs = serveJobs({ shareOut, adviceFor });
