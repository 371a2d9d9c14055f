import { writeWorkbook } from '../exchange/workbook.ts';
import { typeset } from '../printing/typeset.ts';
import { serveJobs } from './serve-jobs.ts';

// Apart from planning, which should not have to load these libraries.
export const pressJobs = serveJobs({ typeset, writeWorkbook });
