import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Refusal } from '#shared/refusal.ts';
import { installation } from '../installation.ts';
import type { Jobs } from './serve-jobs.ts';

const IDLE_MS = 60_000;

/** A worker thread that runs jobs one after another. It starts when needed, ends when long idle, and never keeps the program alive. */
export class Background<J extends Jobs> {
  readonly #script: string;
  #idle: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #stopping = new AbortController();
  #rest: NodeJS.Timeout | undefined;

  constructor(worker: 'planning' | 'document') {
    this.#script = installation.worker(worker);
  }

  run<Name extends keyof J & string>(
    name: Name,
    ...input: Parameters<J[Name]>
  ): Promise<Awaited<ReturnType<J[Name]>>> {
    const { signal } = this.#stopping;
    const result = this.#queue.then(() => this.#post(name, input, signal));
    this.#queue = result.catch(() => undefined);
    return result as Promise<Awaited<ReturnType<J[Name]>>>;
  }

  /** Gives up the job in hand and those that wait, and frees the thread's memory. */
  stop(): void {
    this.#stopping.abort(new Refusal('It was stopped.'));
    this.#stopping = new AbortController();
    void this.#idle?.terminate();
    this.#idle = undefined;
  }

  async #post(name: string, input: unknown[], signal: AbortSignal): Promise<unknown> {
    signal.throwIfAborted();
    clearTimeout(this.#rest);
    // Left to itself, each worker's young generation grows to several times what its jobs need.
    const worker =
      this.#idle ?? new Worker(this.#script, { resourceLimits: { maxYoungGenerationSizeMb: 12 } });
    this.#idle = undefined;
    worker.ref();
    worker.postMessage({ name, input });
    try {
      const [output] = await once(worker, 'message', { signal });
      worker.unref();
      this.#idle = worker;
      this.#rest = setTimeout(() => this.stop(), IDLE_MS).unref();
      return output;
    } catch (error) {
      void worker.terminate();
      throw error;
    }
  }
}
