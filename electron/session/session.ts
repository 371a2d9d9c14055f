import { Refusal } from '#shared/refusal.ts';
import { type Backup, Backups } from '../document/backups.ts';
import type { Db } from '../document/connection.ts';
import { CovenantFile } from '../document/covenant-file.ts';
import { Background } from './background.ts';
import type { Host } from './host.ts';
import { Planner } from './planner.ts';
import { Safekeeping } from './safekeeping.ts';
import type { Jobs } from './serve-jobs.ts';
import { Tasks } from './tasks.ts';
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

/** A task for a process of its own, by its name in `app/task-worker.ts`. */
export interface LongTask {
  host: Host;
  ticket: string;
  name: 'review' | 'import' | 'export';
  input: unknown;
}

/** The newest good backup of a file that was refused, and why it was. */
export type Rescue = Backup & { cause: string };

/** The running program: at most one open covenant, and the one way to change it. */
export class Session {
  readonly folders: UserFolders;
  readonly planner = new Planner();
  readonly tasks = new Tasks();
  readonly #workers = new Map<string, Background<Jobs>>();
  rescue: Rescue | null = null;
  #open: { file: CovenantFile; keeping: Safekeeping } | null = null;
  // From the clock, so that a window which outlives a restart never mistakes an old revision for a new one.
  #revision = Date.now();
  #lastChangedBy: string | undefined;
  #changingApart = false;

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
    if (this.tasks.committing) return this.#revision;
    const standing = this.#open?.file.standing;
    if (standing === 'in place') this.#takeUpChanges();
    if (standing === 'replaced' && !this.file.db.$client.inTransaction) this.#takeUpReplacement();
    return this.#revision;
  }

  /** A thread for each purpose, so that one can be stopped without the others. */
  worker<J extends Jobs>(purpose: 'printing'): Background<J> {
    const worker = this.#workers.get(purpose) ?? new Background('document');
    this.#workers.set(purpose, worker);
    return worker as Background<J>;
  }

  /** Puts a refused file's newest good backup on offer, if it has one. */
  offerRescue(path: string, { message }: Refusal): Rescue | null {
    const backup = new Backups(this.folders.data, path).newestGood();
    this.rescue = backup ? { ...backup, cause: message } : null;
    return this.rescue;
  }

  /** Replaces the open covenant, or with null just closes it. */
  show(file: CovenantFile | null, viewer?: Viewer): void {
    this.tasks.cancelAll();
    this.#open?.keeping.closing();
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
    this.#requireFree();
    const { file } = this;
    const sqlite = file.db.$client;
    return file.writing(() => {
      sqlite.exec('BEGIN IMMEDIATE');
      try {
        return command(file.db);
      } finally {
        if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
      }
    });
  }

  /** Runs a task on a copy of the covenant, so that the window goes on working. */
  async readApart<T>({ host, ticket, name, input }: LongTask): Promise<T> {
    const subject = { image: this.file.db.$client.serialize() };
    return (await this.tasks.run<T>(host, ticket, { name, input, subject })).output;
  }

  /** As `dispatch`, for a command that takes long. Meanwhile the covenant can be read, but not changed. */
  async dispatchApart<T extends Done>({ host, ticket, name, input }: LongTask, viewer?: Viewer): Promise<T> {
    const { file, keeping } = this.#writable(viewer);
    const subject = { path: file.path, dataFolder: this.folders.data, shown: this.planner.shown };
    const stillOpen = (): boolean => this.#open?.file === file;
    this.#changingApart = true;
    try {
      const { output, inverse } = await this.tasks.run<T>(host, ticket, { name, input, subject }, () => {
        this.#requireSeen(viewer);
        this.#requireSaving();
      });
      if (!stillOpen()) return output;
      file.adopt(output.label, inverse);
      if (inverse !== null) this.planner.forgetShown();
      keeping.saved();
      this.#changed(viewer);
      return output;
    } catch (error) {
      keeping.failed(error);
      if (stillOpen()) file.clearJournal();
      throw error;
    } finally {
      this.#changingApart = false;
    }
  }

  step(direction: 'undo' | 'redo', viewer?: Viewer): Done {
    const label = this.#write(viewer, ({ history }, check) => history.step(direction, check));
    this.planner.forgetShown();
    return { label };
  }

  /** `check` is to be called with the write lock held, so that nobody can slip a change in after it. */
  #write<T>(viewer: Viewer | undefined, write: (file: CovenantFile, check: () => void) => T): T {
    const { file, keeping } = this.#writable(viewer);
    try {
      const result = file.writing(() => write(file, () => this.#requireSeen(viewer)));
      keeping.saved();
      this.#changed(viewer);
      return result;
    } catch (error) {
      keeping.failed(error);
      throw error;
    }
  }

  #writable(viewer: Viewer | undefined): { file: CovenantFile; keeping: Safekeeping } {
    this.#requireFree();
    this.#requireSeen(viewer);
    this.#requireSaving();
    return this.#required();
  }

  #requireFree(): void {
    if (this.#changingApart) throw new Refusal('An import is under way. Try again when it has finished.');
  }

  #requireSeen(viewer: Viewer | undefined): void {
    const revision = this.revision;
    if (viewer && viewer.seen !== revision && this.#lastChangedBy !== viewer.id) {
      throw new Refusal(
        'The covenant was just changed elsewhere. This window now shows that change; please try again.',
      );
    }
  }

  /** Asked beforehand, since the system goes on allowing writes to a file that was made read-only while open. */
  #requireSaving(): void {
    const { file, keeping } = this.#required();
    if (file.standing !== 'in place' || !file.writable)
      throw new Refusal(`${keeping.trouble} Save a copy elsewhere to carry on.`);
  }

  /** A file that another program has spoilt is closed, so that nothing more is read from it or written to it. */
  #takeUpChanges(): void {
    const { file } = this;
    try {
      const change = file.changedOutside();
      if (!change) return;
      if (change === 'must reopen') {
        this.keeping.stop();
        if (file.db.$client.inTransaction)
          throw new Refusal('The file has just been replaced. Please try again.');
        this.show(CovenantFile.open(file.path, this.folders.data));
      }
      this.planner.forgetShown();
      this.#changed();
    } catch (error) {
      if (!(error instanceof Refusal) || file.db.$client.inTransaction) throw error;
      this.keeping.stop();
      this.show(null);
      this.offerRescue(file.path, error);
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
