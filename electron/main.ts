import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { app } from 'electron';
import { log } from './session/log.ts';
import { Session } from './session/session.ts';
import { userFolders } from './session/user-folders.ts';
import { Desktop } from './shell/desktop.ts';
import { documentsFolder } from './shell/dialogs.ts';
import { fileNamedIn } from './shell/named-file.ts';
import { forbidNetwork, registerScheme } from './shell/protocol.ts';

const folders = userFolders(process.env.GREGIS_HOME, documentsFolder());
process.on('uncaughtExceptionMonitor', (error) => log(folders.data, 'the main process failed', error));

// Before the lock, which is held for each such folder.
if (process.env.GREGIS_HOME) {
  const profile = resolve(folders.data, 'electron');
  mkdirSync(profile, { recursive: true });
  app.setPath('userData', profile);
}

// Windows and Linux name a double-clicked file on the command line; macOS sends it as an event, perhaps before ready.
let file = fileNamedIn(process.argv.slice(1));
let desktop: Desktop | undefined;

if (app.requestSingleInstanceLock({ file })) {
  registerScheme();
  forbidNetwork();
  // Whoever passes this switch is on a system where Chromium's sandbox cannot start.
  if (!app.commandLine.hasSwitch('no-sandbox')) app.enableSandbox();
  const bringUp = (path?: string): void => {
    if (desktop) desktop.bringUp(path);
    else file = path ?? file;
  };
  app.on('open-file', (event, path) => {
    event.preventDefault();
    bringUp(path);
  });
  // The order of a second instance's arguments is not kept, so it hands over its file apart from them.
  app.on('second-instance', (_event, _arguments, _folder, handed) =>
    bringUp((handed as { file?: string }).file),
  );
  app.on('activate', () => bringUp());
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  // Not awaited: ready waits for this module to finish loading.
  void app.whenReady().then(() => {
    const session = new Session(folders);
    app.on('will-quit', () => session.show(null));
    desktop = new Desktop(session);
    desktop.start(file);
  });
} else {
  app.quit();
}
