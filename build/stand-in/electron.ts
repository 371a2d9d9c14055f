// What the app uses of the `electron` module, for tests where there is no binary. It is kept here so that
// `tsc` holds each signature to Electron's own. Calls out of the documented order throw, as they do there.
import { ok } from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type * as Electron from 'electron';
import { StandInProcess } from './utility-process.ts';
import { type Browser, StandInWindow } from './window.ts';

type HandlerOf<Setter> = Setter extends (handler: infer Handler) => void ? NonNullable<Handler> : never;

export interface Machine {
  /** Holds every folder that `getPath` knows. */
  folder: string;
  browser: Browser;
  /** The copy of the app that already holds the lock. */
  running?: StandIn;
}

export class StandIn {
  readonly events = new EventEmitter();
  readonly windows: StandInWindow[] = [];
  /** What the storyguide will choose in the coming file dialogs; null cancels. */
  readonly choices: (string | null | Promise<string | null>)[] = [];
  /** Dialogs and documents that were put before the storyguide, in order. */
  readonly shown: { kind: 'open' | 'save' | 'error' | 'about' | 'document'; text?: string }[] = [];
  readonly switches = new Map<string, string | undefined>();
  menu: Electron.MenuItemConstructorOptions[] = [];
  popups: Electron.MenuItemConstructorOptions[][] = [];
  /** What was left to the focused native control, on macOS. */
  nativeActions: string[] = [];
  processes: StandInProcess[] = [];
  schemes: Electron.CustomScheme[] | undefined;
  handler: Parameters<Electron.Protocol['handle']>[1] | undefined;
  filter: HandlerOf<Electron.WebRequest['onBeforeRequest']> | undefined;
  askPermission: HandlerOf<Electron.Session['setPermissionRequestHandler']> | undefined;
  checkPermission: HandlerOf<Electron.Session['setPermissionCheckHandler']> | undefined;
  spellChecks = true;
  sandboxed = false;
  hasQuit = false;
  readonly #machine: Machine;
  readonly #readiness = Promise.withResolvers<void>();
  #ready = false;
  #askedForLock = false;
  #about: Electron.AboutPanelOptionsOptions = {};

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  /** Electron does this only once the main module has finished loading. */
  async becomeReady(): Promise<void> {
    this.#ready = true;
    this.#readiness.resolve();
    await this.#readiness.promise;
  }

  /** The module's exports. */
  exports(): Record<string, unknown> {
    const standIn = this;
    return {
      app: Object.assign(this.events, this.#app()),
      dialog: this.#dialog(),
      protocol: this.#protocol(),
      Menu: this.#menu(),
      shell: {
        openPath: async (path) => {
          this.shown.push({ kind: 'document', text: path });
          return existsSync(path) ? '' : 'Failed to open path';
        },
      } satisfies Partial<Electron.Shell>,
      utilityProcess: {
        fork: (script) => {
          this.#afterReady('utilityProcess');
          const process = new StandInProcess(script);
          this.processes.push(process);
          return process as EventEmitter as Electron.UtilityProcess;
        },
      } satisfies Partial<typeof Electron.utilityProcess>,
      screen: {
        getDisplayMatching: () => {
          this.#afterReady('screen');
          return { workArea: { x: 0, y: 0, width: 1920, height: 1080 } } as Electron.Display;
        },
      } satisfies Partial<Electron.Screen>,
      session: {
        get defaultSession() {
          return standIn.#session();
        },
      },
      BrowserWindow: class extends StandInWindow {
        constructor(options: Electron.BrowserWindowConstructorOptions) {
          standIn.#afterReady('BrowserWindow');
          ok(standIn.handler, 'A window was made before its scheme had a handler');
          super(options, standIn.#machine.browser, () => standIn.events.emit('window-all-closed'));
          standIn.windows.push(this);
        }
      },
    };
  }

  #app(): Partial<Electron.App> {
    const commandLine: Pick<Electron.CommandLine, 'appendSwitch' | 'hasSwitch'> = {
      hasSwitch: (name) => this.switches.has(name),
      appendSwitch: (name, value) => {
        this.#beforeReady('appendSwitch');
        this.switches.set(name, value);
      },
    };
    return {
      commandLine: commandLine as Electron.CommandLine,
      whenReady: () => this.#readiness.promise,
      getVersion: () => '1.2.3',
      getPath: (name) =>
        name === 'documents' ? join(this.#machine.folder, 'Dokumente') : this.#machine.folder,
      setPath: (_name, path) => {
        ok(existsSync(path), 'setPath needs a folder that exists');
        ok(!this.#askedForLock, 'The lock was taken in the earlier userData folder');
      },
      requestSingleInstanceLock: (data) => {
        this.#askedForLock = true;
        // The arguments are not handed over as they were given, so none are here.
        this.#machine.running?.events.emit('second-instance', {}, [], '/', structuredClone(data));
        return !this.#machine.running;
      },
      enableSandbox: () => {
        this.#beforeReady('enableSandbox');
        this.sandboxed = true;
      },
      setAboutPanelOptions: (options) => {
        this.#about = options;
      },
      showAboutPanel: () =>
        void this.shown.push({ kind: 'about', text: Object.values(this.#about).join('\n') }),
      quit: () => {
        this.events.emit('will-quit');
        this.hasQuit = true;
      },
    };
  }

  #protocol(): Partial<Electron.Protocol> {
    return {
      registerSchemesAsPrivileged: (schemes) => {
        this.#beforeReady('registerSchemesAsPrivileged');
        ok(!this.schemes, 'registerSchemesAsPrivileged can be called only once');
        this.schemes = schemes;
      },
      handle: (scheme, handler) => {
        this.#afterReady('protocol.handle');
        ok(!this.handler, 'A scheme can have only one handler');
        const { privileges } = this.schemes?.find((one) => one.scheme === scheme) ?? {};
        ok(privileges?.standard, 'Relative addresses and storage need a standard scheme');
        ok(privileges.supportFetchAPI, 'fetch needs supportFetchAPI');
        ok(privileges.secure, 'The clipboard and randomUUID need a secure scheme');
        this.handler = handler;
      },
    };
  }

  #session(): Partial<Electron.Session> {
    this.#afterReady('defaultSession');
    const onBeforeRequest = (listener: StandIn['filter']): void => {
      this.filter = listener;
    };
    return {
      webRequest: { onBeforeRequest } as Electron.WebRequest,
      setPermissionRequestHandler: (handler) => {
        this.askPermission = handler ?? undefined;
      },
      setPermissionCheckHandler: (handler) => {
        this.checkPermission = handler ?? undefined;
      },
      setSpellCheckerEnabled: (enabled) => {
        this.spellChecks = enabled;
      },
    };
  }

  #menu(): Partial<typeof Electron.Menu> {
    const built = new WeakMap<object, Electron.MenuItemConstructorOptions[]>();
    return {
      buildFromTemplate: (template) => {
        const items = template as Electron.MenuItemConstructorOptions[];
        const menu = { popup: () => void this.popups.push(items) } as Electron.Menu;
        built.set(menu, items);
        return menu;
      },
      setApplicationMenu: (menu) => {
        this.menu = (menu && built.get(menu)) ?? [];
        ok(
          this.menu.every(({ submenu, role }) => submenu ?? role),
          'Each item of a menu bar needs a submenu',
        );
      },
      sendActionToFirstResponder: (action) => void this.nativeActions.push(action),
    };
  }

  #dialog(): Partial<Electron.Dialog> {
    const choose = (
      kind: 'open' | 'save',
      parent: unknown,
      options?: { defaultPath?: string },
    ): StandIn['choices'][number] => {
      this.#afterReady('dialog');
      ok(parent instanceof StandInWindow && !parent.isDestroyed(), 'A file dialog needs a live window');
      this.shown.push({ kind, text: options?.defaultPath });
      const choice = this.choices.shift();
      ok(choice !== undefined, `Nobody expected this ${kind} dialog`);
      return choice;
    };
    return {
      showOpenDialog: async (parent: unknown, options?: Electron.OpenDialogOptions) => {
        const path = await choose('open', parent, options);
        return { canceled: path === null, filePaths: path === null ? [] : [path] };
      },
      showSaveDialog: async (parent: unknown, options?: Electron.SaveDialogOptions) => {
        const path = await choose('save', parent, options);
        return { canceled: path === null, filePath: path ?? '' };
      },
      showErrorBox: (_title, text) => {
        // On Linux it would only be written to standard error.
        this.#afterReady('showErrorBox');
        this.shown.push({ kind: 'error', text });
      },
    };
  }

  #beforeReady(what: string): void {
    ok(!this.#ready, `${what} can be used only before the app is ready`);
  }

  #afterReady(what: string): void {
    ok(this.#ready, `${what} can be used only after the app is ready`);
  }
}
