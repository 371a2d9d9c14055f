import { and, eq } from 'drizzle-orm';
import { type Character, characterFacts, describeRole } from '#shared/character.ts';
import { bothFigures, standingLoads } from '#shared/expedition/loading.ts';
import { freshGear } from '#shared/expedition/party.ts';
import * as input from '#shared/inputs.ts';
import { Refusal } from '#shared/refusal.ts';
import { ratingOf } from '#shared/rules/bows.ts';
import { formatLoad } from '#shared/rules/weight.ts';
import { fold, signed, stackName } from '#shared/words.ts';
import { mainStore } from '../armory/holders.ts';
import { type Move, moving, recordEvent } from '../armory/moves.ts';
import type { Db } from '../document/connection.ts';
import { characters } from '../document/schema.ts';
import { explain } from '../explain.ts';
import { findCharacter, freeName, readCharacters, updateCharacter, whoIsAway } from '../roster/characters.ts';
import { editCharacter, enrol } from '../roster/commands.ts';
import { acquireFor, type Outfit, readGear, resolveItem, stackOf } from '../roster/gear.ts';
import { differences, type Outcome } from './outcome.ts';
import type { CharacterReading } from './reading.ts';

/** Makes the standing gear what the file says. What it no longer lists goes back to the stores. */
function regear(db: Db, character: Character, outfits: Outfit[]): string[] {
  const held = readGear(db, [character.id]).get(character.id) ?? [];
  const details: string[] = [];
  const moves: Move[] = [];
  for (const outfit of outfits) {
    const { id, key, rating, name } = outfit.item;
    let lacking = outfit.quantity;
    // A plain "short bow" is satisfied by one of any rating.
    for (const gear of held.filter(
      ({ item }) =>
        item.id === id || (ratingOf(item) !== null && rating === null && key !== null && item.key === key),
    )) {
      const counted = Math.min(lacking, gear.quantity);
      gear.quantity -= counted;
      lacking -= counted;
    }
    if (lacking === 0) continue;
    details.push(`gains ${stackName(name, lacking)}`);
    moves.push(acquireFor(db, character, { ...outfit, quantity: lacking }));
  }
  for (const gear of held.filter(({ quantity }) => quantity > 0)) {
    details.push(`hands in ${stackName(gear.item.name, gear.quantity)}`);
    moves.push(moving(stackOf(gear), mainStore(db).id));
  }
  if (moves.length > 0)
    recordEvent(
      db,
      { kind: 'issued', summary: `${character.name}'s gear was brought up to date by an import` },
      moves,
    );
  return details;
}

function doubtsAbout(
  character: Character,
  outfits: Outfit[],
  { printed, doubts }: CharacterReading,
): { figures: string; doubts: string[] } {
  const gear = outfits.map(({ item, quantity, place }) => freshGear(item, quantity, place));
  const { load, burden, encumbrance } = bothFigures({ character }, standingLoads(gear)).marching;
  const figures = `Encumbrance ${encumbrance} (Burden ${burden})`;
  // Some books print Encumbrance as the penalty it is, with a minus sign.
  const agrees =
    Math.abs(printed?.encumbrance ?? encumbrance) === encumbrance && (printed?.burden ?? burden) === burden;
  const prints = `It prints Encumbrance ${printed?.encumbrance ?? '?'}${printed?.burden ? ` (${printed.burden})` : ''}`;
  return {
    figures,
    doubts: agrees
      ? doubts
      : [...doubts, `${prints}, but Load ${formatLoad(load)} gives ${figures}. The rules are followed.`],
  };
}

function findKnown(
  db: Db,
  { character: { name }, status = 'active' }: CharacterReading,
): Character | undefined {
  const former = (): Character | undefined =>
    readCharacters(db, and(eq(characters.folded, fold(name)), eq(characters.status, status)))[0];
  return status === 'active' ? findCharacter(db, name) : former();
}

function applyCharacter(db: Db, reading: CharacterReading, away: ReadonlyMap<number, unknown>): Outcome {
  const { name, strength, role = 'grog' } = reading.character;
  const known = findKnown(db, reading);
  const outfits = reading.gear?.map((gear) => ({
    ...gear,
    item: resolveItem(db, gear.item),
    quantity: input.quantity.parse(gear.quantity),
  }));
  if (!known) {
    if (strength === undefined) throw new Refusal('A Strength is needed to add a character.');
    const facts = input.characterInput.parse(characterFacts({ ...reading.character, role, strength }));
    // A dead grog may have a living namesake, so the name is set along with the status.
    const character = enrol(
      db,
      { character: { ...facts, name: freeName(db, facts.name) }, gear: outfits ?? [] },
      reading.status === undefined,
    );
    if (reading.status && reading.status !== 'active')
      updateCharacter(db, { ...character, name: facts.name, status: reading.status });
    const { figures, doubts } = doubtsAbout(character, outfits ?? [], reading);
    const gear = outfits?.map(({ item, quantity }) => stackName(item.name, quantity)) ?? [];
    return {
      name,
      action: 'added',
      doubts,
      details: [describeRole(character), `Strength ${signed(strength)}`, figures, ...gear],
    };
  }
  if (away.has(known.id))
    return {
      name,
      action: 'left out',
      details: [],
      doubts: [`${name} is away, and is left as the expedition has them.`],
    };
  const read = input.characterInput.partial().parse(reading.character);
  const { changes, details } = differences(known, read, (_, value) =>
    typeof value === 'number' ? signed(value) : null,
  );
  if (details.length > 0) editCharacter(db, { id: known.id, changes });
  const character = { ...known, ...changes };
  if (outfits) details.push(...regear(db, character, outfits));
  return {
    name,
    details,
    action: details.length > 0 ? 'changed' : 'unchanged',
    doubts: doubtsAbout(character, outfits ?? [], reading).doubts,
  };
}

/** A name already on the roster is updated. A name that comes twice is numbered, the same way every time. */
export function applyCharacters(
  db: Db,
  readings: CharacterReading[],
  leaveOut: ReadonlySet<string>,
): Outcome[] {
  const away = whoIsAway(db);
  const seen = new Map<string, number>();
  return readings.map((reading): Outcome => {
    const key = `${fold(reading.character.name)} ${reading.status ?? 'active'}`;
    const nth = (seen.get(key) ?? 0) + 1;
    seen.set(key, nth);
    const name = nth > 1 ? `${reading.character.name} ${nth}` : reading.character.name;
    if (leaveOut.has(name)) return { name, action: 'left out', details: [], doubts: [] };
    try {
      return applyCharacter(db, { ...reading, character: { ...reading.character, name } }, away);
    } catch (error) {
      throw explain(error) && !(error instanceof Error && 'code' in error)
        ? new Refusal(`${name}: ${explain(error)}`)
        : error;
    }
  });
}
