import { adviceFrom } from '#shared/advice/advice.ts';
import { ideasFor } from '#shared/advice/ideas.ts';
import { shareOut } from '#shared/expedition/sharing.ts';
import { serveJobs } from '../session/serve-jobs.ts';

serveJobs({ shareOut, ideasFor, adviceFrom });
