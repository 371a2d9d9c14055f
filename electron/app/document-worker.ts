import { typeset } from '../features/printing/pdf/typeset.ts';
import { warmUp } from '../features/printing/pdf/warm-up.ts';
import { serveJobs } from '../session/serve-jobs.ts';

// Apart from planning, which should not have to load these libraries.
serveJobs({ typeset, warmUp });
