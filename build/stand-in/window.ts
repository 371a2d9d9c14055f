import { ok } from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import type * as Electron from 'electron';

/** The real page that stands behind a window. */
export interface Browser {
  load(url: string): Promise<unknown>;
  run(script: string): Promise<unknown>;
}

type WindowCalls = Pick<
  Electron.BrowserWindow,
  | 'loadURL'
  | 'show'
  | 'focus'
  | 'maximize'
  | 'restore'
  | 'close'
  | 'isMaximized'
  | 'isMinimized'
  | 'isDestroyed'
  | 'getNormalBounds'
>;
type PageCalls = Pick<Electron.WebContents, 'setWindowOpenHandler' | 'executeJavaScript' | 'reload'>;

/** A BrowserWindow. Like Electron's, it throws if used after it has closed. */
export class StandInWindow extends EventEmitter implements WindowCalls {
  readonly options: Electron.BrowserWindowConstructorOptions;
  readonly webContents: EventEmitter & PageCalls;
  bounds: Electron.Rectangle;
  state: 'normal' | 'maximized' | 'minimized' = 'normal';
  visible: boolean;
  onWindowOpen: Parameters<PageCalls['setWindowOpenHandler']>[0] | undefined;
  loading: Promise<unknown> = Promise.resolve();
  readonly #browser: Browser;
  readonly #onClosed: () => void;
  #url = '';
  #destroyed = false;

  constructor(options: Electron.BrowserWindowConstructorOptions, browser: Browser, onClosed: () => void) {
    super();
    const { x = 0, y = 0, width = 800, height = 600, show = true } = options;
    this.options = options;
    this.bounds = { x, y, width, height };
    this.visible = show;
    this.#browser = browser;
    this.#onClosed = onClosed;
    const calls: PageCalls = {
      setWindowOpenHandler: (handler) => {
        this.onWindowOpen = handler;
      },
      // It waits for the page to stop loading.
      executeJavaScript: (script) => this.#live().loading.then(() => browser.run(script)),
      reload: () => void this.loadURL(this.#url),
    };
    this.webContents = Object.assign(new EventEmitter(), calls);
  }

  async loadURL(url: string): Promise<void> {
    this.#live().#url = url;
    this.loading = this.#browser.load(url).then(() => this.emit('ready-to-show'));
    await this.loading;
  }

  show(): void {
    this.#live().visible = true;
  }

  focus(): void {
    this.#live();
  }

  maximize(): void {
    this.#live().state = 'maximized';
    this.show();
  }

  restore(): void {
    this.#live().state = 'normal';
  }

  close(): void {
    this.#live().emit('close');
    this.#destroyed = true;
    this.#onClosed();
  }

  isMaximized(): boolean {
    return this.#live().state === 'maximized';
  }

  isMinimized(): boolean {
    return this.#live().state === 'minimized';
  }

  isDestroyed(): boolean {
    return this.#destroyed;
  }

  getNormalBounds(): Electron.Rectangle {
    return this.#live().bounds;
  }

  #live(): this {
    ok(!this.#destroyed, 'Object has been destroyed');
    return this;
  }
}
