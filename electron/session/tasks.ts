import { CANCELLED, type Progress } from '#shared/api/progress.ts';
import { Refusal } from '#shared/refusal.ts';
import { installation } from '../installation.ts';
import type { Host } from './host.ts';
import type { TaskOrder, TaskProcess, TaskResult } from './task-messages.ts';

interface Running {
  process: TaskProcess;
  progress: Progress;
  committing: boolean;
}

/**
 * Long imports and exports, each known by a ticket that its window makes up.
 * Each runs in a process of its own: it needs SQLite, and native code is not safe in a thread that may be stopped at any point.
 */
export class Tasks {
  readonly #running = new Map<string, Running>();
  // Remembered, since a small request to cancel can overtake the large one that it is for.
  readonly #cancelled = new Set<string>();

  /** While it is so, a change to the file is our own. */
  get committing(): boolean {
    return [...this.#running.values()].some(({ committing }) => committing);
  }

  progressOf(ticket: string): Progress | null {
    return this.#running.get(ticket)?.progress ?? null;
  }

  requireWanted(ticket: string | undefined): void {
    if (ticket && this.#cancelled.has(ticket)) throw new Refusal(CANCELLED);
  }

  /** A change that is already being committed goes through. */
  cancel(ticket: string): void {
    const running = this.#running.get(ticket);
    if (running?.committing) return;
    this.#cancelled.add(ticket);
    running?.process.kill();
  }

  cancelAll(): void {
    for (const ticket of this.#running.keys()) this.cancel(ticket);
  }

  /** `beforeCommit` may throw to stop a change. A failure is told only once the process, and so its lock, is gone. */
  run<Output>(
    host: Host,
    ticket: string,
    order: TaskOrder,
    beforeCommit?: () => void,
  ): Promise<TaskResult<Output>> {
    this.requireWanted(ticket);
    const process = host.startProcess(installation.worker('task'));
    const running = { process, progress: { doing: 'Starting', done: 0 }, committing: false };
    this.#running.set(ticket, running);
    return new Promise((resolve, reject) => {
      let failure: unknown;
      const giveUp = (error: unknown): void => {
        failure = error;
        process.kill();
      };
      process.on('message', (message) => {
        if (this.#cancelled.has(ticket)) return;
        if ('progress' in message) running.progress = message.progress;
        else if ('failure' in message) {
          const { explained, ...fault } = message.failure;
          const cause = Object.assign(new Error(), fault);
          giveUp(explained ? new Refusal(explained, { cause }) : cause);
        } else if ('result' in message) {
          this.#running.delete(ticket);
          resolve(message.result as TaskResult<Output>);
          process.kill();
        } else {
          try {
            beforeCommit?.();
            this.requireWanted(ticket);
            Object.assign(running, { committing: true, progress: { doing: 'Saving', done: 0.9 } });
            process.postMessage('commit');
          } catch (error) {
            giveUp(error);
          }
        }
      });
      process.on('exit', () => {
        this.#running.delete(ticket);
        const cause = this.#cancelled.has(ticket)
          ? CANCELLED
          : 'The work stopped unexpectedly, perhaps for want of memory.';
        reject(failure ?? new Refusal(cause));
      });
      process.postMessage(order);
    });
  }
}
