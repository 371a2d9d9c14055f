import { parentPort } from 'node:worker_threads';

/** Each takes and returns plain data. */
export type Jobs = Record<string, (...input: never[]) => unknown>;

/** Makes this worker thread answer a `Background`. */
export function serveJobs(jobs: Jobs): void {
  parentPort?.on('message', async ({ name, input }: { name: string; input: never[] }) => {
    parentPort?.postMessage(await jobs[name]?.(...input));
  });
}
