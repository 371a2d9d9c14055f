import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Refusal } from '#shared/refusal.ts';
import { installation } from '../installation.ts';
import type { JobInput, JobName, JobOutput } from './jobs.ts';

/** A worker thread that runs jobs one after another. It starts when first needed, and never keeps the program alive. */
export class Background {
  #idle: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #stopping = new AbortController();

  run<Name extends JobName>(name: Name, ...input: JobInput<Name>): Promise<JobOutput<Name>> {
    const { signal } = this.#stopping;
    const result = this.#queue.then(() => this.#post(name, input, signal));
    this.#queue = result.catch(() => undefined);
    return result as Promise<JobOutput<Name>>;
  }

  /** Gives up the job in hand and those that wait. */
  stop(): void {
    this.#stopping.abort(new Refusal('It was stopped.'));
    this.#stopping = new AbortController();
  }

  async #post(name: JobName, input: unknown[], signal: AbortSignal): Promise<unknown> {
    signal.throwIfAborted();
    // Left to itself, each worker's young generation grows to several times what its jobs need.
    const worker =
      this.#idle ?? new Worker(installation.worker, { resourceLimits: { maxYoungGenerationSizeMb: 12 } });
    this.#idle = undefined;
    worker.ref();
    worker.postMessage({ name, input });
    try {
      const [output] = await once(worker, 'message', { signal });
      worker.unref();
      this.#idle = worker;
      return output;
    } catch (error) {
      void worker.terminate();
      throw error;
    }
  }
}
