import { resolve } from 'node:path';
import { app } from 'electron';
import { Session } from './session.ts';
import { Desktop } from './shell/desktop.ts';
import { registerScheme } from './shell/protocol.ts';
import { userFolders } from './user-folders.ts';

// Windows and Linux name a double-clicked file on the command line; macOS sends it as an event, perhaps before ready.
let file = process.argv.slice(1).find((argument) => /\.covenant$/i.test(argument));
let desktop: Desktop | undefined;

if (app.requestSingleInstanceLock({ file: file && resolve(file) })) {
  registerScheme();
  app.enableSandbox();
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
    desktop = new Desktop(new Session(userFolders()));
    desktop.start(file);
  });
} else {
  app.quit();
}
