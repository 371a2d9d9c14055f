import * as input from '#shared/api/inputs.ts';
import { fold } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { findCharacter, updateCharacter } from '../../../store/characters.ts';
import { findItem, updateItem } from '../../../store/items.ts';
import type { Reading } from '../read/reading.ts';
import { splitHolder } from './stock-lines.ts';

/** New names, by the old. */
type Renames = Map<string, string>;

/** A row that was copied and given a new name is a new thing, since the old name is still in the file. */
function renamesIn(rows: { name: string; exportedAs?: string }[], leaveOut: ReadonlySet<string>): Renames {
  const edited = rows.filter(({ name, exportedAs = name }) => exportedAs !== name && !leaveOut.has(name));
  const names = new Set(edited.length > 0 ? rows.map(({ name }) => fold(name)) : []);
  return new Map(
    edited.flatMap(({ name, exportedAs = name }) =>
      names.has(fold(exportedAs)) ? [] : [[exportedAs, name]],
    ),
  );
}

/**
 * Follows the names that were changed in one of our exports, in the covenant and in the file's other rows.
 * `formerly` gives the old name of whatever was renamed, by its new one.
 */
export function followRenames(
  db: Db,
  reading: Reading,
  leaveOut: ReadonlySet<string>,
): { reading: Reading; formerly: Map<string, string> } {
  const people = renamesIn(
    reading.characters.map(({ character: { name }, exportedAs }) => ({ name, exportedAs })),
    leaveOut,
  );
  const things = renamesIn(
    reading.stock.map(({ item: { name }, exportedAs }) => ({ name, exportedAs })),
    leaveOut,
  );
  const formerly = new Map<string, string>();
  if (people.size + things.size === 0) return { reading, formerly };

  for (const [old, name] of people) {
    const character = findCharacter(db, old);
    if (!character || findCharacter(db, name)) continue;
    updateCharacter(db, { ...character, name: input.name.parse(name) });
    formerly.set(name, old);
  }
  for (const [old, name] of things) {
    const item = findItem(db, old);
    if (!item || findItem(db, name)) continue;
    updateItem(db, item, { name });
    formerly.set(name, old);
  }

  const person = (name: string): string => people.get(name) ?? name;
  const place = (holder: string): string => {
    const { who } = splitHolder(holder);
    return person(who) + holder.slice(who.length);
  };
  const characters = reading.characters.map((one) => ({
    ...one,
    gear: one.gear?.map(({ item, ...gear }) => ({
      ...gear,
      item: 'name' in item ? { ...item, name: things.get(item.name) ?? item.name } : item,
    })),
  }));
  const stock = reading.stock.map((line) => ({
    ...line,
    holder: line.holder && place(line.holder),
    owner: line.owner && person(line.owner),
    keptTo: line.keptTo?.map(person),
  }));
  return { reading: { ...reading, characters, stock }, formerly };
}
