import Database from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { Session } from '#electron/session/session.ts';
import { userFolders } from '#electron/session/user-folders.ts';

/** Works on a file as another program would, through none of the product's code. */
export function withSqlite(path, work) {
  const sqlite = new Database(path);
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

export const rowsIn = (path) =>
  withSqlite(path, (sqlite) =>
    Object.fromEntries(
      sqlite
        .prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`)
        .pluck()
        .all()
        .map((table) => [table, sqlite.prepare(`SELECT * FROM "${table}" ORDER BY 1`).all()]),
    ),
  );

export const storesIn = (path) => rowsIn(path).holders.map(({ name }) => name);

export const addStore = (api, name) => api.armory.addStore({ name, kind: 'store' });

export function newSession(home) {
  const session = new Session(userFolders(home));
  onTestFinished(() => session.show(null));
  return session;
}
