import { eq, isNotNull } from 'drizzle-orm';
import { ABILITY_NAMES } from '#shared/characters/ability-names.ts';
import { Refusal } from '#shared/refusal.ts';
import { describeRoll, type Roll, type Roller, rollersOf } from '#shared/rolls/roll.ts';
import { parseRoll } from '#shared/rolls/typed.ts';
import { type Task, tasksHelpedBy } from '#shared/tasks/bonuses.ts';
import { compareNames, fold } from '#shared/words.ts';
import type { Db } from '../../document/connection.ts';
import { characters, items } from '../../document/schema.ts';
import { readCharacters, whoIsAway } from '../../store/characters.ts';
import { readParty, requireStatus, travellersOf } from '../../store/expeditions.ts';
import { readItems } from '../../store/items.ts';
import { readSettings } from '../../store/settings.ts';

const inService = eq(characters.status, 'active');

/** The book's, and any others that somebody in service has. */
function abilityNames(db: Db): string[] {
  const had = db
    .select({ abilities: characters.abilities })
    .from(characters)
    .where(inService)
    .all()
    .flatMap(({ abilities }) => abilities.map(({ name }) => name));
  const names = [...new Set([...had, ...ABILITY_NAMES])];
  return [...new Map(names.map((name) => [fold(name), name])).values()].sort(compareNames);
}

/** What the form for a roll suggests: Abilities, and the tasks that some item helps. */
export function listRollChoices(db: Db): { abilities: string[]; tasks: Task[] } {
  const helpful = db.select({ id: items.id }).from(items).where(isNotNull(items.bonus)).all();
  const things = readItems(
    db,
    helpful.map(({ id }) => id),
  );
  return { abilities: abilityNames(db), tasks: tasksHelpedBy([...things.values()]) };
}

export interface PartyRoll {
  /** "Dexterity + Athletics − Encumbrance against 12". */
  title: string;
  parties: { name: string; rollers: Roller[] }[];
}

/** For one party or those at home; and if neither is asked for, each party that is away, or those at home when none is. */
export function readRoll(db: Db, { roll, who }: { roll: Roll; who?: number | 'home' }): PartyRoll {
  const [away, { weighPacks }] = [whoIsAway(db), readSettings(db)];
  const tripIds =
    who === undefined ? [...new Set([...away.values()].map(({ id }) => id))] : who === 'home' ? [] : [who];
  const atHome = (): Roller[] =>
    rollersOf(
      roll,
      travellersOf(
        db,
        readCharacters(db, inService).filter(({ id }) => !away.has(id)),
      ),
      weighPacks,
    );
  return {
    title: describeRoll(roll),
    parties:
      tripIds.length === 0
        ? [{ name: 'At home', rollers: atHome() }]
        : tripIds.map((id) => ({
            name: requireStatus(db, id, 'away').name,
            rollers: rollersOf(roll, readParty(db, id), weighPacks),
          })),
  };
}

/** Null for text that is no roll. It is asked at each keystroke, so what is wrong with it is an answer and no error. */
export function readTypedRoll(db: Db, { text }: { text: string }): PartyRoll | { refusal: string } | null {
  try {
    const roll = parseRoll(text, () => abilityNames(db));
    return roll && readRoll(db, { roll });
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
