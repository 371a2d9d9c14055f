import { adviceFor } from '#shared/advice/advice.ts';
import { shareOut } from '#shared/expedition/sharing.ts';
import { serveJobs } from '../session/serve-jobs.ts';

serveJobs({ shareOut, adviceFor });
