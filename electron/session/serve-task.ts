import type { EventEmitter } from 'node:events';
import { inMemory, withDrizzle } from '../document/connection.ts';
import { CovenantFile } from '../document/covenant-file.ts';
import { explain } from '../explain.ts';
import { keepShares } from './planner.ts';
import type { Done } from './session.ts';
import type { Task, TaskMessage, TaskOrder, TaskResult } from './task-messages.ts';

/** Only in Electron's utility process. */
const { parentPort } = process as { parentPort?: EventEmitter & { postMessage(message: unknown): void } };

function post(message: TaskMessage): void {
  if (parentPort) parentPort.postMessage(message);
  // It fails only when the app has gone, and then nothing must be committed.
  else process.send?.(message, (error: Error | null) => error && process.exit());
}

function listen(hear: (message: unknown) => void): void {
  if (parentPort) parentPort.on('message', ({ data }) => hear(data));
  else process.on('message', hear);
}

async function carryOut(
  task: Task,
  { input, subject }: TaskOrder,
  mayCommit: Promise<void>,
): Promise<TaskResult> {
  const work = await task(input as never, (progress) => post({ progress }));
  if ('image' in subject) {
    const copy = inMemory(subject.image);
    copy.pragma('foreign_keys = ON');
    copy.exec('BEGIN');
    return { output: await work(withDrizzle(copy)), inverse: null };
  }
  const file = CovenantFile.open(subject.path, subject.dataFolder);
  try {
    const { db, history } = file;
    // So the file is not touched, nor the window kept from reading it, until the commit.
    db.$client.pragma('cache_spill = OFF');
    db.$client.exec('BEGIN IMMEDIATE');
    const output = history.record(
      () => work(db) as Done,
      () => keepShares(db, subject.shown),
    );
    const inverse = history.wholeInverse();
    post({ ready: true });
    await mayCommit;
    db.$client.exec('COMMIT');
    return { output, inverse };
  } finally {
    file.close();
  }
}

/** Makes this process do the one task that `Tasks` orders. */
export function serveTask(tasks: Record<string, Task>): void {
  const mayCommit = Promise.withResolvers<void>();
  listen(async (message) => {
    if (message === 'commit') return mayCommit.resolve();
    const order = message as TaskOrder;
    try {
      post({ result: await carryOut(tasks[order.name] as Task, order, mayCommit.promise) });
    } catch (error) {
      const { message, stack, code } = error as NodeJS.ErrnoException;
      post({ failure: { explained: explain(error), message, stack, code } });
    }
  });
}
