import { type Character, characterFacts, describeRole } from '#shared/character.ts';
import { bothFigures, standingLoads } from '#shared/expedition/loading.ts';
import { freshGear } from '#shared/expedition/party.ts';
import * as input from '#shared/inputs.ts';
import type { Item } from '#shared/item.ts';
import { Refusal } from '#shared/refusal.ts';
import { ratingOf } from '#shared/rules/bows.ts';
import { formatLoad } from '#shared/rules/weight.ts';
import { signed, stackName } from '#shared/words.ts';
import { mainStore } from '../armory/holders.ts';
import { type Move, moving, recordEvent } from '../armory/moves.ts';
import type { Db } from '../document/connection.ts';
import { explain } from '../explain.ts';
import { freeName, insertCharacter, updateCharacter, whoIsAway } from '../roster/characters.ts';
import { editCharacter } from '../roster/commands.ts';
import { acquireFor, type HeldGear, type Outfit, readGear, stackOf } from '../roster/gear.ts';
import { matchNamesakes, numbered } from './namesakes.ts';
import { differences, leftOut, type Outcome } from './outcome.ts';
import { outfitter, reweigh } from './outfitter.ts';
import type { CharacterReading } from './reading.ts';
import { claimWaitingGear } from './waiting-gear.ts';

/** A plain "short bow" is satisfied by one of any rating. */
const servesAs = (held: Item, { key, rating, quality }: Item): boolean =>
  key !== null &&
  (quality === 'standard' || held.quality === quality) &&
  held.key === key &&
  rating === null &&
  ratingOf(held) !== null;

/** Makes the standing gear what the file says. What it no longer lists goes back to the stores. */
function regear(db: Db, character: Character, held: HeldGear[], outfits: Outfit[]): string[] {
  const lacking = outfits.map((outfit) => ({ ...outfit }));
  for (const fits of [(one: Item, wanted: Item) => one.id === wanted.id, servesAs]) {
    for (const outfit of lacking) {
      for (const gear of held.filter(({ item }) => fits(item, outfit.item))) {
        const counted = Math.min(outfit.quantity, gear.quantity);
        gear.quantity -= counted;
        outfit.quantity -= counted;
      }
    }
  }
  const details: string[] = [];
  const moves: Move[] = [];
  for (const outfit of lacking.filter(({ quantity }) => quantity > 0)) {
    details.push(`gains ${stackName(outfit.item.name, outfit.quantity)}`);
    moves.push(acquireFor(db, character, outfit));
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

function addCharacter(db: Db, reading: CharacterReading, outfits: Outfit[]): Outcome & { id: number } {
  const { name, strength, role = 'grog' } = reading.character;
  if (strength === undefined) throw new Refusal('A Strength is needed to add a character.');
  const facts = input.characterInput.parse(characterFacts({ ...reading.character, role, strength }));
  const { status = 'active' } = reading;
  // A dead grog may have a living namesake, so the name is set along with the status.
  const character = insertCharacter(
    db,
    status === 'active' ? facts : { ...facts, name: freeName(db, facts.name) },
  );
  const exported = reading.status !== undefined;
  const toAcquire = exported && claimWaitingGear(db, character) ? [] : outfits;
  // Bows are made to measure, unless the gear is our own exact record.
  const moves = toAcquire.map((outfit) => acquireFor(db, character, outfit, !exported));
  recordEvent(
    db,
    { kind: 'acquired', summary: `${facts.name} joined the covenant`, characterId: character.id },
    moves,
  );
  if (status !== 'active') updateCharacter(db, { ...character, name: facts.name, status });
  const { figures, doubts } = doubtsAbout(character, outfits, reading);
  const gear = outfits.map(({ item, quantity }) => stackName(item.name, quantity));
  const who = status === 'active' ? describeRole(character) : `${describeRole(character)}, ${status}`;
  const details = [who, `Strength ${signed(strength)}`, figures, ...gear];
  return { id: character.id, name, action: 'added', doubts, details };
}

const showFact = (key: string, value: unknown): string | null =>
  typeof value === 'number' ? signed(value) : key === 'role' ? String(value) : null;

function changeCharacter(
  db: Db,
  known: Character,
  reading: CharacterReading,
  held: HeldGear[],
  outfits: Outfit[] | undefined,
  reweighed: string[],
): Outcome {
  const { role = known.role } = reading.character;
  const feet = role === known.role ? {} : { fourFooted: role === 'beast' };
  const { changes, details } = differences(
    known,
    someFacts.parse({ ...feet, ...reading.character }),
    showFact,
  );
  if (details.length > 0) editCharacter(db, { id: known.id, changes });
  const character = { ...known, ...changes };
  details.push(...reweighed);
  if (outfits) details.push(...regear(db, character, held, outfits));
  return {
    name: reading.character.name,
    details,
    action: details.length > 0 ? 'changed' : 'unchanged',
    doubts: doubtsAbout(character, outfits ?? [], reading).doubts,
  };
}

const someFacts = input.characterInput.partial();

/**
 * A name already on the roster is updated. When our own stock comes too, that says who holds what,
 * except for those whose Equipment was edited: they are the `regeared`.
 */
export function applyCharacters(
  db: Db,
  asRead: CharacterReading[],
  leaveOut: ReadonlySet<string>,
  withOwnStock: boolean,
): { outcomes: Outcome[]; regeared: Set<number> } {
  const regeared = new Set<number>();
  if (asRead.length === 0) return { outcomes: [], regeared };
  const readings = numbered(asRead);
  const matches = matchNamesakes(db, readings);
  const held = readGear(
    db,
    matches.flatMap((known) => known?.id ?? []),
  );
  const [away, outfitsOf] = [whoIsAway(db), outfitter(db)];

  function apply(reading: CharacterReading, known?: Character): Outcome {
    const {
      character: { name },
      gearAsExported,
      status = 'active',
    } = reading;
    if (leaveOut.has(name)) return leftOut(name);
    if (known && known.status !== status)
      return leftOut(name, `${name} is now ${known.status}, which the file is too old to know.`);
    if (known && away.has(known.id))
      return leftOut(name, `${name} is away, and is left as the expedition has them.`);
    const edited = withOwnStock && gearAsExported === false;
    if (!known) {
      const { id, ...outcome } = addCharacter(db, reading, outfitsOf(reading) ?? []);
      if (edited) regeared.add(id);
      return outcome;
    }
    if (edited) regeared.add(known.id);
    const asItIs = withOwnStock && gearAsExported;
    const reweighed = asItIs ? [] : reweigh(db, reading, held.get(known.id) ?? [], known.id);
    return changeCharacter(
      db,
      known,
      reading,
      held.get(known.id) ?? [],
      asItIs ? undefined : outfitsOf(reading),
      reweighed,
    );
  }

  const outcomes = readings.map((reading, index) => {
    try {
      return apply(reading, matches[index]);
    } catch (error) {
      throw explain(error) && !(error instanceof Error && 'code' in error)
        ? new Refusal(`${reading.character.name}: ${explain(error)}`)
        : error;
    }
  });
  return { outcomes, regeared };
}
