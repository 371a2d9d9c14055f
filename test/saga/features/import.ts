import { expect } from 'vitest';
import { sourceOf } from '../../support/covenant.ts';

/** The last file imported, to import again. */
let sources = [];

export function commands({ api, upTo, pick, chance, everyone, stores }) {
  const some = (row) => Array.from({ length: 1 + upTo(4) }, row);
  const holder = () => (chance(0.3) ? pick(everyone).name : pick(['', 'Loft', pick(stores).name]));
  function bringIn(name, rows) {
    sources = [sourceOf(name, rows.join('\n'))];
    return api.import.accept({ sources });
  }
  const stockRow = () =>
    [
      pick(['Shovel', 'Shovle', 'Dagger', 'Eel trap', 'Bell']),
      upTo(6),
      `"${holder()}"`,
      pick(['', '', 'damaged']),
    ].join();
  const rosterRow = () =>
    `"${chance(0.5) ? pick(everyone).name : pick(['Hob', 'Hobb', 'Wat'])}",${upTo(3)},"${pick(['axe', 'long swrod', 'short bow, dagger', 'mace, 2 daggers'])}"`;
  return {
    stock: () => bringIn(pick(['a.csv', 'b.csv']), ['Item,Qty,Holder,Condition', ...some(stockRow)]),
    roster: () => bringIn(pick(['turb.csv', 'grogs.csv']), ['Name,Str,Equipment', ...some(rosterRow)]),
  };
}

export async function invariants({ api, command, tables, readTables }) {
  if (!command.startsWith('import.')) return;
  await api.import.accept({ sources });
  expect(JSON.stringify(readTables()) === JSON.stringify(tables), 'the same file twice changes nothing').toBe(
    true,
  );
}
