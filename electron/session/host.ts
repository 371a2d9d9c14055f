import type { TaskProcess } from './task-messages.ts';

export interface OutgoingFile {
  name: string;
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** All that differs between the desktop app and the browser. Null means that the storyguide cancelled. */
export interface Host {
  kind: 'desktop' | 'browser';
  /** Where a covenant of this name should be made. */
  placeCovenant(name: string): Promise<string | null>;
  chooseCovenant(): Promise<string | null>;
  /** Covenants to offer besides the recent ones. */
  listCovenants(): string[];
  /** Saves a file or opens it for printing. A response with a body leaves that to the page. */
  deliver(file: OutgoingFile, intent: 'save' | 'open'): Promise<Response>;
  /** Runs one of our own scripts in a process of its own. */
  startProcess(script: string): TaskProcess;
}
