import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { app, type BrowserWindow, dialog, shell } from 'electron';
import { Refusal } from '#shared/refusal.ts';
import { unusedPath } from '../session/file-names.ts';
import type { Host } from '../session/host.ts';

const COVENANTS = [{ name: 'Covenant', extensions: ['covenant'] }];

export const desktopHost = (covenantsFolder: string, window: () => BrowserWindow): Host => ({
  kind: 'desktop',
  listCovenants: () => [],

  async placeCovenant(name) {
    mkdirSync(covenantsFolder, { recursive: true });
    const { canceled, filePath } = await dialog.showSaveDialog(window(), {
      defaultPath: unusedPath(covenantsFolder, name, 'covenant'),
      filters: COVENANTS,
    });
    if (canceled) return null;
    // Linux does not add the ending.
    return /\.covenant$/i.test(filePath) ? filePath : `${filePath}.covenant`;
  },

  async chooseCovenant() {
    const { filePaths } = await dialog.showOpenDialog(window(), {
      defaultPath: covenantsFolder,
      filters: COVENANTS,
      properties: ['openFile'],
    });
    return filePaths[0] ?? null;
  },

  async deliver({ name, bytes }, intent) {
    if (intent === 'open') {
      // The system's own viewer prints a PDF more surely than Electron does.
      const path = join(mkdtempSync(join(app.getPath('temp'), 'gregis-')), name);
      writeFileSync(path, bytes);
      const failure = await shell.openPath(path);
      if (failure) throw new Refusal(`No program could open the PDF (${failure}). Save it instead.`);
    } else {
      const ending = extname(name).slice(1);
      const { canceled, filePath } = await dialog.showSaveDialog(window(), {
        defaultPath: join(app.getPath('documents'), name),
        filters: [{ name: ending.toUpperCase(), extensions: [ending] }],
        properties: ['showOverwriteConfirmation'],
      });
      if (/\.covenant$/i.test(filePath))
        throw new Refusal(`That names a covenant. Choose a name that ends in .${ending}.`);
      if (!canceled) writeFileSync(filePath, bytes);
    }
    return new Response(null, { status: 204 });
  },
});
