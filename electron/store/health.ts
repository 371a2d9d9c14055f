import { sql } from 'drizzle-orm';
import type { Character } from '#shared/characters/character.ts';
import { seededD10 } from '#shared/dice/roller.ts';
import { takeStressDie } from '#shared/dice/stress-die.ts';
import { describeHarm, isDying } from '#shared/health/penalties.ts';
import { describeWounds, gravityOf } from '#shared/health/wounds.ts';
import { type Dice, describeRoll, type HealthRoll, type Patient } from '#shared/recovery/patient.ts';
import type { Db } from '../document/connection.ts';
import { characters } from '../document/schema.ts';
import { readCharacters, setHealth } from './characters.ts';
import { type LedgerEvent, recordEvent } from './moves.ts';

export type When = Pick<LedgerEvent, 'expeditionId' | 'day' | 'date'>;

/** The players' own dice by the name of each roll, and the seed of the product's for the rest. */
export interface DiceInput {
  seed: number;
  dice?: Record<string, string>;
}

const rollName = (characterId: number, name: string): string => `${characterId} ${name}`;

export const diceFor =
  ({ seed, dice = {} }: DiceInput, characterId: number): Dice =>
  ({ name }) =>
    takeStressDie(dice[rollName(characterId, name)], seededD10(seed, rollName(characterId, name)));

export interface RollsMade {
  characterId: number;
  name: string;
  /** Each by the name under which its die may be typed. */
  rolls: HealthRoll[];
  /** How they are after it. */
  harm: string;
}

export const rollsOf = (patient: Patient): RollsMade => ({
  characterId: patient.character.id,
  name: patient.character.name,
  rolls: patient.rolls.map((roll) => ({ ...roll, name: rollName(patient.character.id, roll.name) })),
  harm: describeHarm(patient),
});

/** Those in service who have a wound, or have lost a level of fatigue. */
export const readUnwell = (db: Db): Character[] =>
  readCharacters(
    db,
    sql`${characters.status} = 'active' AND (${characters.wounds} <> '[]'
      OR (${characters.fatigue} ->> 'short') + (${characters.fatigue} ->> 'long') > 0)`,
  );

/** The worse the wounds, the later this sorts. */
const gravities = ({ wounds }: Pick<Character, 'wounds'>): string =>
  wounds.map(gravityOf).sort().reverse().join('');

/** What the rolls did to the wounds, for the chronicle; null if they are as they were. */
function storyOf(patient: Patient): Pick<LedgerEvent, 'kind' | 'summary'> | null {
  const { character } = patient;
  const [name, was, is] = [character.name, describeWounds(character.wounds), describeWounds(patient.wounds)];
  if (isDying(patient) && !isDying(character))
    return { kind: 'wounded', summary: `${name} lay at death's door` };
  if (was === is) return null;
  if (is === '') return { kind: 'recovered', summary: `${name} was whole again` };
  const change = `${is}${was && `, from ${was}`}`;
  return gravities(patient) < gravities(character)
    ? { kind: 'recovered', summary: `${name} mended: ${change}` }
    : { kind: 'wounded', summary: `${name} grew worse: ${change}` };
}

/** Keeps a patient's health, and writes the rolls in the ledger. */
export function savePatient(db: Db, patient: Patient, when: When = {}): void {
  const { character, wounds, fatigue, rolls } = patient;
  if (wounds.length + character.wounds.length > 0 || fatigue !== character.fatigue)
    setHealth(db, [character.id], { wounds, fatigue });
  const [first, second] = rolls;
  if (!first) return;
  const summary = second
    ? `${character.name} made ${rolls.length} rolls: ${describeHarm(patient) || 'no harm'}`
    : `${character.name}: ${first.label}: ${first.outcome}`;
  recordEvent(db, {
    ...when,
    ...(storyOf(patient) ?? { kind: 'health', summary }),
    note: rolls.map(describeRoll).join('\n'),
    characterId: character.id,
  });
}
