import { type BrowserWindow, dialog } from 'electron';
import type { MenuCommand } from '#shared/api/menu.ts';
import { createHandler } from '../app/handler.ts';
import { readRecent } from '../document/recent.ts';
import { explain } from '../explain.ts';
import { openCovenant } from '../session/opening.ts';
import type { Session } from '../session/session.ts';
import { desktopHost } from './dialogs.ts';
import { setMenu } from './menu.ts';
import { serveApp } from './protocol.ts';
import { openWindow } from './window.ts';

/** The one window, its menus, and the covenant they show. To be made only once Electron is ready. */
export class Desktop {
  readonly #session: Session;
  #window: BrowserWindow | undefined;
  #menuFor: string | null | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  start(file?: string): void {
    const { data, covenants } = this.#session.folders;
    const host = desktopHost(covenants, () => this.#shown());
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
    if (!this.#window || this.#window.isDestroyed()) this.#window = openWindow(this.#session.folders.data);
    return this.#window;
  }

  #ask(command: MenuCommand): void {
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
