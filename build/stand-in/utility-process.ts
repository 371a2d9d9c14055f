import { type ChildProcess, fork } from 'node:child_process';
import { EventEmitter } from 'node:events';
import type * as Electron from 'electron';

// As in Electron, the child has a port in place of `process.send`, and messages wait for its first listener.
const PORT = `
  const send = process.send.bind(process);
  process.send = undefined;
  process.parentPort = {
    postMessage: (message) => send(message),
    on: (event, hear) => process.on(event, (data) => hear({ data, ports: [] })),
  };`;

/** A utility process, played by one of Node's. */
export class StandInProcess
  extends EventEmitter
  implements Pick<Electron.UtilityProcess, 'postMessage' | 'kill'>
{
  readonly #child: ChildProcess;

  constructor(script: string) {
    super();
    this.#child = fork(script, {
      serialization: 'advanced',
      execArgv: ['--import', `data:text/javascript,${encodeURIComponent(PORT)}`],
    });
    for (const event of ['message', 'exit']) this.#child.on(event, (detail) => this.emit(event, detail));
  }

  postMessage(message: object): void {
    this.#child.send(message);
  }

  kill(): boolean {
    return this.#child.kill();
  }
}
