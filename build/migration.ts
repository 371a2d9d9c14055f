// Writes the unreleased format's one migration anew from the schema. Those of released formats are never touched.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const RELEASED_FORMATS = 1;
const folder = join(import.meta.dirname, '../migrations');

for (const file of readdirSync(folder, { recursive: true, withFileTypes: true })) {
  if (Number.parseInt(file.name, 10) >= RELEASED_FORMATS) rmSync(join(file.parentPath, file.name));
}

function editJournal(edit: (entries: { when: number }[]) => object[]): void {
  const path = join(folder, 'meta/_journal.json');
  const journal = JSON.parse(readFileSync(path, 'utf8'));
  writeFileSync(path, JSON.stringify({ ...journal, entries: edit(journal.entries) }, null, 2));
}

editJournal((entries) => entries.slice(0, RELEASED_FORMATS));
const generate = [
  'generate',
  '--config',
  'build/drizzle.config.ts',
  '--name',
  `format-${RELEASED_FORMATS + 1}`,
];
execFileSync(process.execPath, ['node_modules/drizzle-kit/bin.cjs', ...generate], { stdio: 'inherit' });
// Nothing reads the time, which would only make each run a change.
editJournal((entries) => entries.map((entry) => ({ ...entry, when: entries[0]?.when })));
