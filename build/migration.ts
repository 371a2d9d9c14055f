// Writes the unreleased format's one migration anew from the schema. Those of released formats are never touched.
import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const RELEASED_FORMATS = 1;
/** drizzle-kit stops to ask whether a dropped column was renamed to a new one, so it is not shown these. */
const DROPPED_COLUMNS = [['members', 'hungry_days']] as const;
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
const numbered = (index: number): string => String(index).padStart(4, '0');
const snapshotPath = join(folder, `meta/${numbered(RELEASED_FORMATS - 1)}_snapshot.json`);
const released = readFileSync(snapshotPath, 'utf8');
const snapshot = JSON.parse(released);
for (const [table, column] of DROPPED_COLUMNS) delete snapshot.tables[table].columns[column];
try {
  writeFileSync(snapshotPath, JSON.stringify(snapshot));
  execFileSync(process.execPath, ['node_modules/drizzle-kit/bin.cjs', ...generate], { stdio: 'inherit' });
} finally {
  writeFileSync(snapshotPath, released);
}
for (const [table, column] of DROPPED_COLUMNS)
  appendFileSync(
    join(folder, `${numbered(RELEASED_FORMATS)}_format-${RELEASED_FORMATS + 1}.sql`),
    `--> statement-breakpoint\nALTER TABLE \`${table}\` DROP COLUMN \`${column}\`;`,
  );
// Nothing reads the time, which would only make each run a change.
editJournal((entries) => entries.map((entry) => ({ ...entry, when: entries[0]?.when })));
