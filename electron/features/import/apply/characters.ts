import * as input from '#shared/api/inputs.ts';
import type { Outfit } from '#shared/catalogue/arrival.ts';
import { type Character, characterFacts, describeRole } from '#shared/characters/character.ts';
import { ratingOf } from '#shared/combat/bows.ts';
import { loadFiguresOf, standingLoads } from '#shared/expedition/loading.ts';
import { freshGear } from '#shared/expedition/party.ts';
import type { Item } from '#shared/items/item.ts';
import { formatLoad } from '#shared/load/weight.ts';
import { Refusal } from '#shared/refusal.ts';
import { signed, stackName } from '#shared/words.ts';
import type { Db } from '../../../document/connection.ts';
import { explain } from '../../../explain.ts';
import { insertCharacter, whoIsAway } from '../../../store/characters.ts';
import { acquireFor, type HeldGear, readGear, stackOf } from '../../../store/gear.ts';
import { mainStore } from '../../../store/holders.ts';
import { type Move, moving, recordEvent } from '../../../store/moves.ts';
import { editCharacter } from '../../roster/commands.ts';
import type { CharacterReading } from '../read/reading.ts';
import { matchNamesakes, numbered } from './namesakes.ts';
import { outfitter, reweigh } from './outfitter.ts';
import { differences, type ImportResult, leftOut } from './result.ts';
import { claimWaitingGear } from './waiting-gear.ts';

/** A plain "short bow" is satisfied by one of any rating. */
const servesAs = (held: Item, { key, rating, quality }: Item): boolean =>
  key !== null &&
  (quality === 'standard' || held.quality === quality) &&
  held.key === key &&
  rating === null &&
  ratingOf(held) !== null;

/** Makes the standing gear what the file says. What it no longer lists goes back to the stores. */
function updateStandingGear(db: Db, character: Character, held: HeldGear[], outfits: Outfit[]): string[] {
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
      { kind: 'imported', summary: `${character.name}'s gear was brought up to date by an import` },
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
  const { load, burden, encumbrance } = loadFiguresOf({ character }, standingLoads(gear)).marching;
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

function addCharacter(db: Db, reading: CharacterReading, outfits: Outfit[]): ImportResult & { id: number } {
  const { name, strength, role = 'grog' } = reading.character;
  if (strength === undefined) throw new Refusal('A Strength is needed to add a character.');
  const facts = input.characterInput.parse(characterFacts({ ...reading.character, role, strength }));
  const { status = 'active' } = reading;
  const character = insertCharacter(db, facts, status);
  const exported = reading.status !== undefined;
  const toAcquire = exported && claimWaitingGear(db, character) ? [] : outfits;
  // Bows are made to measure, unless the gear is our own exact record.
  const moves = toAcquire.map((outfit) => acquireFor(db, character, outfit, !exported));
  recordEvent(
    db,
    { kind: 'joined', summary: `${facts.name} joined the covenant`, characterId: character.id },
    moves,
  );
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
): ImportResult {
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
  if (outfits) details.push(...updateStandingGear(db, character, held, outfits));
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
 * except for those whose Equipment was edited: they are the `gearEdited`.
 */
export function applyCharacters(
  db: Db,
  asRead: CharacterReading[],
  leaveOut: ReadonlySet<string>,
  withOwnStock: boolean,
): { results: ImportResult[]; gearEdited: Set<number> } {
  const gearEdited = new Set<number>();
  if (asRead.length === 0) return { results: [], gearEdited };
  const readings = numbered(asRead);
  const matches = matchNamesakes(db, readings);
  const held = readGear(
    db,
    matches.flatMap((known) => known?.id ?? []),
  );
  const [away, outfitsOf] = [whoIsAway(db), outfitter(db)];

  function apply(reading: CharacterReading, known?: Character): ImportResult {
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
      const { id, ...result } = addCharacter(db, reading, outfitsOf(reading) ?? []);
      if (edited) gearEdited.add(id);
      return result;
    }
    if (edited) gearEdited.add(known.id);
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

  const results = readings.map((reading, index) => {
    try {
      return apply(reading, matches[index]);
    } catch (error) {
      throw explain(error) && !(error instanceof Error && 'code' in error)
        ? new Refusal(`${reading.character.name}: ${explain(error)}`)
        : error;
    }
  });
  return { results, gearEdited };
}
