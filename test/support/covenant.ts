import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { appRouter } from '#electron/app/router.ts';
import { readWhole } from '#electron/document/whole.ts';
import { createFile } from '#electron/features/founding/create.ts';
import { browserHost } from '#electron/hosts/browser.ts';
import { Session } from '#electron/session/session.ts';
import { userFolders } from '#electron/session/user-folders.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'gregis-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const callerFor = (session, viewer?) =>
  appRouter.createCaller({ session, viewer, host: browserHost(session.folders.covenants) });

/** A real covenant file, new or the sample, reached through the router as the screens reach it. */
export function newCovenant({ sample = false } = {}) {
  const home = scratchFolder();
  const path = join(home, 'Test.covenant');
  const session = new Session(userFolders(home));
  session.show(createFile(session, path, sample ? null : 'Test'));
  onTestFinished(() => session.show(null));
  const api = callerFor(session);
  return {
    api,
    session,
    home,
    path,
    /** Every row of every table, to show that something changed nothing. */
    tables: () => readWhole(session.file.db).tables,
    idOf: async (name) => (await api.roster.names()).find((one) => one.name === name).id,
    itemId: async (name) => (await api.armory.named({ name })).id,
    stockOf: async (name) => (await api.armory.inventory({})).rows.find((row) => row.name === name),
  };
}

export const sourceOf = (name, content) => ({ name, base64: Buffer.from(content).toString('base64') });

export const recordsOf = ({ columns, rows }) =>
  rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
