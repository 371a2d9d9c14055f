import { Refusal } from '#shared/refusal.ts';
import type { Db } from './document/connection.ts';
import type { CovenantFile } from './document/covenant-file.ts';
import { Planner } from './expeditions/planner.ts';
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
  #file: CovenantFile | null = null;
  #revision = 0;
  #lastChangedBy: string | undefined;

  constructor(folders: UserFolders) {
    this.folders = folders;
  }

  get isOpen(): boolean {
    return this.#file !== null;
  }

  get file(): CovenantFile {
    if (!this.#file) throw new Refusal('No covenant is open.');
    return this.#file;
  }

  /** Goes up with every change, whoever made it. */
  get revision(): number {
    if (this.#file?.changedOutside()) {
      this.planner.forgetShown();
      this.#changed();
    }
    return this.#revision;
  }

  /** Replaces the open covenant, or with null just closes it. */
  show(file: CovenantFile | null, viewer?: Viewer): void {
    this.#file?.close();
    this.#file = file;
    this.planner.forgetShown();
    this.#changed(viewer);
  }

  /** Runs a command in one transaction, as one step of undo. Throwing changes nothing. */
  dispatch<T extends Done>(command: (db: Db) => T, viewer?: Viewer): T {
    const { db, history } = this.file;
    const done = history.record(
      () => {
        this.#requireCurrent(viewer);
        return command(db);
      },
      () => this.planner.keepShown(db),
    );
    this.#changed(viewer);
    return done;
  }

  step(direction: 'undo' | 'redo', viewer?: Viewer): Done {
    const nothing = new Refusal(`There is nothing to ${direction}.`);
    const { history } = this.file;
    const label = history.step(direction, () => {
      this.#requireCurrent(viewer);
      if (history.next(direction) === null) throw nothing;
    });
    if (label === null) throw nothing;
    this.planner.forgetShown();
    this.#changed(viewer);
    return { label };
  }

  /** Called with the write lock held, so that nobody can slip a change in after the check. */
  #requireCurrent(viewer: Viewer | undefined): void {
    const revision = this.revision;
    if (!viewer || viewer.seen === revision || this.#lastChangedBy === viewer.id) return;
    throw new Refusal(
      'The covenant was just changed elsewhere. This window now shows that change; please try again.',
    );
  }

  #changed(viewer?: Viewer): void {
    this.#revision += 1;
    this.#lastChangedBy = viewer?.id;
  }
}
