// Saves one numbered command after another until it is killed, and prints each number once it is saved.
import { writeSync } from 'node:fs';
import { join } from 'node:path';
import { CovenantFile } from '#electron/document/covenant-file.ts';
import { acquire } from '#electron/features/armory/actions.ts';
import { Session } from '#electron/session/session.ts';
import { userFolders } from '#electron/session/user-folders.ts';

const [home, round] = process.argv.slice(2);
const session = new Session(userFolders(home));
session.show(CovenantFile.open(join(home, 'Test.covenant'), session.folders.data));
const things = [1, 2, 3].map((itemId) => ({ itemId, quantity: 1 }));

for (let count = 1; ; count++) {
  const note = `${round}.${count}`;
  session.dispatch((db) => acquire(db, { things, note }));
  writeSync(1, `${note}\n`);
}
