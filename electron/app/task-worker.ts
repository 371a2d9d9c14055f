import { exportTask } from '../features/export/answer.ts';
import { importTask, reviewTask } from '../features/import/tasks.ts';
import { serveTask } from '../session/serve-task.ts';

serveTask({ review: reviewTask, import: importTask, export: exportTask });
