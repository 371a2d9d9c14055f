import { parentPort } from 'node:worker_threads';
import { type JobName, jobs } from './jobs.ts';

parentPort?.on('message', async ({ name, input }: { name: JobName; input: unknown[] }) => {
  const job = jobs[name] as (...input: unknown[]) => unknown;
  parentPort?.postMessage(await job(...input));
});
