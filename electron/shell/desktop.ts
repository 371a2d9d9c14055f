import { type BrowserWindow, dialog, Menu } from 'electron';
import type { MenuCommand } from '#shared/api/menu.ts';
import { createHandler } from '../app/handler.ts';
import { readRecent } from '../document/recent.ts';
import { explain } from '../explain.ts';
import { openCovenant } from '../session/opening.ts';
import type { Session } from '../session/session.ts';
import { desktopHost } from './dialogs.ts';
import { setMenu } from './menu.ts';
import { fileNamedIn } from './named-file.ts';
import { serveApp } from './protocol.ts';
import { openWindow } from './window.ts';

/** The one window, its menus, and the covenant they show. To be made only once Electron is ready. */
export class Desktop {
  readonly #session: Session;
  #window: BrowserWindow | undefined;
  #menuFor: string | null | undefined;
  #nativeDialogs = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  start(file?: string): void {
    const { data, covenants } = this.#session.folders;
    const host = desktopHost(covenants, (show) => this.#overWindow(show));
    serveApp(createHandler(this.#session, host, () => this.#updateMenu()));
    this.bringUp(file ?? readRecent(data)[0]);
  }

  /** Shows the window, and in it the file if one is given. */
  bringUp(file?: string): void {
    const window = this.#shown();
    if (window.isMinimized()) window.restore();
    window.focus();
    try {
      if (file && !(this.#session.isOpen && this.#session.file.path === file))
        openCovenant({ session: this.#session }, file);
    } catch (error) {
      dialog.showErrorBox('The covenant could not be opened', explain(error) ?? String(error));
    }
    this.#updateMenu();
  }

  // On macOS the app outlives its window.
  #shown(): BrowserWindow {
    if (this.#window && !this.#window.isDestroyed()) return this.#window;
    const window = openWindow(this.#session.folders.data);
    const backUp = (): void => {
      if (this.#session.isOpen) this.#session.keeping.closing();
    };
    // When Windows shuts down it closes no window.
    window.on('close', backUp).on('session-end', backUp);
    window.webContents.on('ipc-message', (_event, channel, path) => {
      if (channel === 'dropped') this.bringUp(fileNamedIn([String(path)]));
    });
    this.#window = window;
    return window;
  }

  async #overWindow<T>(show: (window: BrowserWindow) => Promise<T>): Promise<T> {
    this.#nativeDialogs += 1;
    try {
      return await show(this.#shown());
    } finally {
      this.#nativeDialogs -= 1;
    }
  }

  #ask(command: MenuCommand): void {
    // On macOS the menus still answer over a file dialog, where Undo is its name field's.
    if (this.#nativeDialogs > 0) {
      if (process.platform === 'darwin' && (command === 'undo' || command === 'redo'))
        Menu.sendActionToFirstResponder(`${command}:`);
      return;
    }
    void this.#shown().webContents.executeJavaScript(
      `dispatchEvent(new CustomEvent('menu', { detail: ${JSON.stringify(command)} }))`,
      true,
    );
  }

  #updateMenu(): void {
    const path = this.#session.isOpen ? this.#session.file.path : null;
    if (path === this.#menuFor) return;
    this.#menuFor = path;
    setMenu({
      recent: readRecent(this.#session.folders.data),
      working: path !== null,
      open: (file) => this.bringUp(file),
      ask: (command) => this.#ask(command),
    });
  }
}
