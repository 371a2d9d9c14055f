import type { Progress } from '#shared/api/progress.ts';
import type { Db } from '../document/connection.ts';
import type { ShownShares } from './planner.ts';

/** Does what needs no covenant, and gives the function that does the rest. Its input and output are plain data. */
export type Task<Input = never, Output = unknown> = (
  input: Input,
  tell?: (progress: Progress) => void,
) => Promise<(db: Db) => Output>;

/** A task either works on a copy of the covenant, which is then dropped, or changes the file itself. */
export type Subject = { image: Uint8Array } | { path: string; dataFolder: string; shown: ShownShares };

export interface TaskOrder {
  name: string;
  input: unknown;
  subject: Subject;
}

export interface TaskResult<Output = unknown> {
  output: Output;
  /** The SQL that takes a change back, if it altered anything. */
  inverse: string | null;
}

/** A change waits when it is `ready`, and is committed only on the answer. */
export type TaskMessage =
  | { progress: Progress }
  | { ready: true }
  | { result: TaskResult }
  | { failure: { explained: string | null; message: string; stack?: string; code?: string } };

/** What Node's child process and Electron's utility process have in common. */
export interface TaskProcess {
  postMessage(message: TaskOrder | 'commit'): void;
  kill(): unknown;
  on(event: 'message', listener: (message: TaskMessage) => void): unknown;
  on(event: 'exit', listener: () => void): unknown;
}
