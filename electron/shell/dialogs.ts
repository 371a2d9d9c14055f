import { mkdirSync, mkdtempSync } from 'node:fs';
import { extname, join } from 'node:path';
import { app, type BrowserWindow, dialog, shell, utilityProcess } from 'electron';
import { Refusal } from '#shared/refusal.ts';
import { writeSafely } from '../document/write-safely.ts';
import { safeFileName, unusedPath } from '../session/file-names.ts';
import type { Host } from '../session/host.ts';

const COVENANTS = [{ name: 'Covenant', extensions: ['covenant'] }];

/** The system may have moved it, as to OneDrive, or named it in another language; or it may have none. */
export function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return app.getPath('home');
  }
}

/** If the folder is denied to us, the dialog starts where the system likes. */
function suggestedPath(folder: string, name: string): string {
  try {
    mkdirSync(folder, { recursive: true });
    return unusedPath(folder, name, 'covenant');
  } catch {
    return safeFileName(name, 'covenant');
  }
}

/** Shows one of the system's own dialogs over the window. */
type OverWindow = <T>(show: (window: BrowserWindow) => Promise<T>) => Promise<T>;

export const desktopHost = (covenantsFolder: string, overWindow: OverWindow): Host => ({
  kind: 'desktop',
  listCovenants: () => [],
  startProcess: (script) => utilityProcess.fork(script, [], { serviceName: 'Import and export' }),

  async placeCovenant(name) {
    const { canceled, filePath } = await overWindow((window) =>
      dialog.showSaveDialog(window, {
        defaultPath: suggestedPath(covenantsFolder, name),
        filters: COVENANTS,
      }),
    );
    if (canceled) return null;
    // Linux does not add the ending.
    return /\.covenant$/i.test(filePath) ? filePath : `${filePath}.covenant`;
  },

  async chooseCovenant() {
    const { filePaths } = await overWindow((window) =>
      dialog.showOpenDialog(window, {
        defaultPath: covenantsFolder,
        filters: COVENANTS,
        properties: ['openFile'],
      }),
    );
    return filePaths[0] ?? null;
  },

  async deliver({ name, bytes }, intent) {
    if (intent === 'open') {
      // The system's own viewer prints a PDF more surely than Electron does.
      const path = join(mkdtempSync(join(app.getPath('temp'), 'gregis-')), name);
      writeSafely(path, bytes);
      const failure = await shell.openPath(path);
      if (failure) throw new Refusal(`No program could open the PDF (${failure}). Save it instead.`);
    } else {
      const ending = extname(name).slice(1);
      const { canceled, filePath } = await overWindow((window) =>
        dialog.showSaveDialog(window, {
          defaultPath: join(documentsFolder(), name),
          filters: [{ name: ending.toUpperCase(), extensions: [ending] }],
          properties: ['showOverwriteConfirmation'],
        }),
      );
      if (/\.covenant$/i.test(filePath))
        throw new Refusal(`That names a covenant. Choose a name that ends in .${ending}.`);
      if (!canceled) writeSafely(filePath, bytes);
    }
    return new Response(null, { status: 204 });
  },
});
