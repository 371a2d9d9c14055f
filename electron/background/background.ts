import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { installation } from '../installation.ts';
import type { JobInput, JobName, JobOutput } from './jobs.ts';

/** A worker thread that runs jobs one after another. It starts when first needed, and never keeps the program alive. */
export class Background {
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  run<Name extends JobName>(name: Name, ...input: JobInput<Name>): Promise<JobOutput<Name>> {
    const result = this.#queue.then(() => this.#post(name, input));
    this.#queue = result.catch(() => undefined);
    return result as Promise<JobOutput<Name>>;
  }

  async #post(name: JobName, input: unknown[]): Promise<unknown> {
    const worker = this.#worker ?? new Worker(installation.worker);
    this.#worker = undefined;
    worker.ref();
    worker.postMessage({ name, input });
    // An error ends the worker, so it is kept only after an answer.
    const [output] = await once(worker, 'message');
    worker.unref();
    this.#worker = worker;
    return output;
  }
}
