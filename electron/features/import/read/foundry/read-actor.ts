import { z } from 'zod';
import * as input from '#shared/api/inputs.ts';
import type { Role } from '#shared/characters/character.ts';
import { Refusal } from '#shared/refusal.ts';
import { listed, someOf } from '#shared/words.ts';
import { orReported } from '../or-reported.ts';
import { joinReadings, type Reading } from '../reading.ts';
import { type Actor, type ActorItem, actorShape, itemShape } from './actor.ts';
import { CHARACTER_ENTRIES, characterOf } from './actor-character.ts';
import { ownFacts, plainName } from './actor-gear.ts';
import { isMagic, readMagic } from './actor-magic.ts';
import { covenantReaderFor } from './covenant-entries.ts';

const TYPE_NAMES = new Map([
  ['possessionsCovenant', 'possessions'],
  ['calendarCovenant', 'calendar'],
  ['reputationChar', 'reputation'],
  ['enchantment', 'design for an enchantment'],
]);

/** Names each entry that has no place here, by its type. */
function notRead(whose: string, rows: ActorItem[]): Partial<Reading> {
  const types = [...Map.groupBy(rows, ({ type }) => type)].map(
    ([type, those]) =>
      `${someOf(those.map(({ name }) => `“${name.slice(0, 60)}”`))} (${TYPE_NAMES.get(type) ?? type.replace(/[A-Z]/g, ' $&').toLowerCase()})`,
  );
  return { doubts: types.length > 0 ? [`${whose}: nothing is read from ${listed(types)}.`] : [] };
}

const entry = (whose: string, row: ActorItem, read: () => Partial<Reading>): Partial<Reading> =>
  orReported('unreadable', `${whose}, “${row.name.slice(0, 60)}”`, read);

function readHoldings(whose: string, items: ActorItem[]): Reading {
  const readerFor = (row: ActorItem): ((row: ActorItem) => Partial<Reading>) | undefined =>
    isMagic(row) ? readMagic : covenantReaderFor(row);
  return joinReadings([
    ...items.map((row) => entry(whose, row, () => readerFor(row)?.(row) ?? {})),
    notRead(
      whose,
      items.filter((row) => !readerFor(row)),
    ),
  ]);
}

function readCovenant({ name, items, system }: Actor): Reading {
  const wealth = system.finances?.wealth;
  const doubts = [
    ...(items.length === 0 ? [`${name} has nothing in its stores.`] : []),
    ...(wealth ? [`${name}: its wealth of £${wealth} is not read.`] : []),
  ];
  return joinReadings([readHoldings(name, items), { doubts }]);
}

function readCharacter(actor: Actor, role?: Role): Reading {
  const { name, items } = actor;
  const keys = new Map(items.map(({ _id, system }) => [_id, system.key]));
  const gear: ActorItem[] = [];
  const entries = items.map((row) =>
    entry(name, row, () => {
      if (isMagic(row)) return readMagic(row, input.name.parse(name));
      if (!['weapon', 'armor', 'item'].includes(row.type)) return {};
      input.count.parse(Math.round(row.system.quantity ?? 1));
      input.itemInput.parse(ownFacts(row, row.type === 'item' ? 'Gear' : plainName(row.name)));
      // Old weapons point to their Ability's row.
      const { ability } = row.system;
      gear.push(
        typeof ability === 'string'
          ? { ...row, system: { ...row.system, ability: { key: keys.get(ability) } } }
          : row,
      );
      return {};
    }),
  );
  const unread = items.filter((row) => !isMagic(row) && !CHARACTER_ENTRIES.includes(row.type));
  return joinReadings([{ characters: [characterOf(actor, gear, role)] }, ...entries, notRead(name, unread)]);
}

const named = z.object({ name: z.string() });

function readDocument(document: unknown, fileName: string, role?: Role): Partial<Reading> {
  const { data: read } = actorShape.safeParse(document);
  if (!read) {
    const { data: item } = itemShape.safeParse(document);
    if (item) return readHoldings(fileName, [item]);
    throw new Refusal('It is JSON, but neither a Foundry arm5e actor nor an export of Liber Gregis.');
  }
  if (read.name.trim() === '') throw new Refusal('It is an actor with no name.');
  const parsed = read.items.map((row) => itemShape.safeParse(row).data);
  const actor = { ...read, items: parsed.filter((row) => row !== undefined) };
  const unreadable = read.items.flatMap((row, index) =>
    parsed[index]
      ? []
      : `${read.name}, “${named.safeParse(row).data?.name.slice(0, 60) ?? `entry ${index + 1}`}” is left out: It lacks a name, a type or its figures.`,
  );
  if (actor.type !== 'covenant' && !actor.system.characteristics)
    return { doubts: [`${actor.name} is a ${actor.type} with no Strength, and is left out.`] };
  return joinReadings([
    actor.type === 'covenant' ? readCovenant(actor) : readCharacter(actor, role),
    { unreadable },
  ]);
}

/** A document of the arm5e system for Foundry VTT: a character, a beast, a covenant, or one item. */
export function readActor(document: unknown, fileName: string, role?: Role): Partial<Reading> {
  const name = named.safeParse(document).data?.name.slice(0, 60);
  return orReported('unreadable', name ? `${fileName}, “${name}”` : fileName, () =>
    readDocument(document, fileName, role),
  );
}
