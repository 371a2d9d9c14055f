import { statSync } from 'node:fs';
import type { Backup } from '../document/backups.ts';
import type { CovenantFile } from '../document/covenant-file.ts';
import { explain, READ_ONLY } from '../explain.ts';
import { log } from './log.ts';

const BACKUP_AFTER_MS = 15 * 60 * 1000;

const isStorageFault = (error: unknown): boolean =>
  error instanceof Error &&
  (/^SQLITE_(FULL|READONLY|IOERR|CANTOPEN|CORRUPT)/.test(String((error as NodeJS.ErrnoException).code)) ||
    isStorageFault(error.cause));

/** Watches over an open covenant: backs it up, and keeps track of whether it can still be saved. */
export class Safekeeping {
  readonly #file: CovenantFile;
  readonly #dataFolder: string;
  #timer: NodeJS.Timeout | undefined;
  #failedWrite: string | null = null;
  #workSinceBackup = false;
  /** Something that the storyguide should know, though saving still works. */
  caution: string | null = null;

  constructor(file: CovenantFile, dataFolder: string) {
    this.#file = file;
    this.#dataFolder = dataFolder;
  }

  /** Why nothing can be saved just now, if that is so. */
  get trouble(): string | null {
    if (this.#file.standing !== 'in place')
      return `The file has been ${this.#file.standing === 'moved' ? 'moved or deleted' : 'replaced'} while open, so nothing can be saved to it.`;
    return this.#file.writable ? this.#failedWrite : READ_ONLY;
  }

  /**
   * Whether the file as it stands is now among the backups.
   * One that has not changed since its last backup needs no other, which would only push older ones out.
   */
  opened(): boolean {
    const [changed, now] = [statSync(this.#file.path).ctimeMs, Date.now()];
    return (
      this.#file.backups.list().some(({ time }) => changed <= time && time <= now) || this.backUp('opening')
    );
  }

  closing(): void {
    if (this.#workSinceBackup) this.backUp('closing');
  }

  saved(): void {
    this.#failedWrite = null;
    this.#workSinceBackup = true;
    this.#timer ??= setTimeout(() => this.backUp('work'), BACKUP_AFTER_MS).unref();
  }

  failed(error: unknown): void {
    if (!isStorageFault(error)) return;
    this.#failedWrite = explain(error);
    log(this.#dataFolder, 'saving', error);
  }

  /** A backup that fails must not stop the game, so it is only reported. */
  backUp(reason: Backup['reason']): boolean {
    this.stop();
    try {
      this.#file.backups.make(this.#file.db.$client, reason);
      return true;
    } catch (error) {
      this.#workSinceBackup = true;
      this.caution = `No backup could be made in ${this.#dataFolder}. ${explain(error) ?? ''}`.trim();
      log(this.#dataFolder, 'backing up', error);
      return false;
    }
  }

  /** Forgoes the backup that is due. */
  stop(): void {
    this.#workSinceBackup = false;
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
