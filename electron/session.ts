import { Refusal } from '#shared/refusal.ts';
import type { Backup } from './document/backups.ts';
import type { Db } from './document/connection.ts';
import { CovenantFile } from './document/covenant-file.ts';
import { Planner } from './expeditions/planner.ts';
import { Safekeeping } from './safekeeping.ts';
import type { UserFolders } from './user-folders.ts';

/** Every command says what it did, in the words that Undo will use. */
export interface Done {
  label: string;
}

/** A window, and the revision of the covenant that it is showing. */
export interface Viewer {
  id: string;
  seen: number;
}

/** The running program: at most one open covenant, and the one way to change it. */
export class Session {
  readonly folders: UserFolders;
  readonly planner = new Planner();
  /** On offer after a file was refused. */
  rescue: (Backup & { name: string }) | null = null;
  #open: { file: CovenantFile; keeping: Safekeeping } | null = null;
  // From the clock, so that a window which outlives a restart never mistakes an old revision for a new one.
  #revision = Date.now();
  #lastChangedBy: string | undefined;

  constructor(folders: UserFolders) {
    this.folders = folders;
  }

  get isOpen(): boolean {
    return this.#open !== null;
  }

  get file(): CovenantFile {
    return this.#required().file;
  }

  get keeping(): Safekeeping {
    return this.#required().keeping;
  }

  /** Goes up with every change, whoever made it. */
  get revision(): number {
    if (this.#open?.file.standing === 'replaced' && !this.file.db.$client.inTransaction)
      this.#takeUpReplacement();
    if (this.#open?.file.changedOutside()) {
      this.planner.forgetShown();
      this.#changed();
    }
    return this.#revision;
  }

  /** Replaces the open covenant, or with null just closes it. */
  show(file: CovenantFile | null, viewer?: Viewer): void {
    this.#open?.keeping.stop();
    this.#open?.file.close();
    this.#open = file && { file, keeping: new Safekeeping(file, this.folders.data) };
    this.rescue = null;
    this.planner.forgetShown();
    this.#changed(viewer);
  }

  /** Runs a command in one transaction, as one step of undo. Throwing changes nothing. */
  dispatch<T extends Done>(command: (db: Db) => T, viewer?: Viewer): T {
    return this.#write(viewer, ({ db, history }, check) => {
      const checked = (): T => {
        check();
        return command(db);
      };
      return history.record(checked, () => this.planner.keepShown(db));
    });
  }

  /** Runs a command and takes it back, to show what it would do. */
  rehearse<T>(command: (db: Db) => T): T {
    const { db } = this.file;
    db.$client.exec('BEGIN IMMEDIATE');
    try {
      return command(db);
    } finally {
      if (db.$client.inTransaction) db.$client.exec('ROLLBACK');
    }
  }

  step(direction: 'undo' | 'redo', viewer?: Viewer): Done {
    const label = this.#write(viewer, ({ history }, check) => history.step(direction, check));
    this.planner.forgetShown();
    return { label };
  }

  /** `check` is to be called with the write lock held, so that nobody can slip a change in after it. */
  #write<T>(viewer: Viewer | undefined, write: (file: CovenantFile, check: () => void) => T): T {
    const check = (): void => {
      const revision = this.revision;
      if (viewer && viewer.seen !== revision && this.#lastChangedBy !== viewer.id) {
        throw new Refusal(
          'The covenant was just changed elsewhere. This window now shows that change; please try again.',
        );
      }
    };
    check();
    const { file, keeping } = this.#required();
    if (file.standing !== 'in place')
      throw new Refusal(`${keeping.trouble} Save a copy elsewhere to carry on.`);
    try {
      const result = write(file, check);
      keeping.saved();
      this.#changed(viewer);
      return result;
    } catch (error) {
      keeping.failed(error);
      throw error;
    }
  }

  /** What was open is backed up first, as the newcomer may lack some of its work. */
  #takeUpReplacement(): void {
    let replacement: CovenantFile;
    try {
      replacement = CovenantFile.open(this.file.path, this.folders.data);
    } catch {
      // Perhaps it is only half copied. Until it opens, the warning stands and the old one can be saved elsewhere.
      return;
    }
    if (!this.keeping.backUp('replaced')) {
      replacement.close();
      return;
    }
    this.show(replacement);
    this.keeping.caution =
      'Another program replaced the file, and this is the new one. The covenant as you had it is among the backups.';
  }

  #required(): { file: CovenantFile; keeping: Safekeeping } {
    if (!this.#open) throw new Refusal('No covenant is open.');
    return this.#open;
  }

  #changed(viewer?: Viewer): void {
    this.#revision += 1;
    this.#lastChangedBy = viewer?.id;
  }
}
