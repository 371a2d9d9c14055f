import { z } from 'zod';
import { BOUNDS } from '../bounds.ts';
import { ROLES, STANDING_PLACES } from '../characters/character.ts';
import { VEHICLE_KINDS } from '../characters/vehicles.ts';
import { gameDate } from '../covenant/calendar.ts';
import { CATEGORIES, CONDITIONS, QUALITIES, WEAPON_ABILITIES } from '../items/item.ts';
import { fromPounds } from '../load/weight.ts';
import { ARTS, FORMS, TECHNIQUES } from '../magic/arts.ts';
import { TEXT_TYPES } from '../magic/facts.ts';
import { MOST_SILVER } from '../money/money.ts';
import { formatNumber, signed } from '../words.ts';
import { plainError } from './plain-errors.ts';

z.config({ customError: plainError });

export const id = z.int().positive();

export function whole(what: string, least: number, most: number): z.ZodInt {
  const error = `${what} must be a whole number from ${least < 0 ? signed(least) : least} to ${formatNumber(most)}.`;
  return z.int({ error }).min(least, { error }).max(most, { error });
}

export const score = (what: string): z.ZodInt => whole(what, -BOUNDS.score, BOUNDS.score);
export const quantity = whole('A quantity', 1, BOUNDS.quantity);
export const count = whole('A quantity', 0, BOUNDS.quantity);
export const days = whole('The number of days', 1, BOUNDS.days);
export const date = z
  .int()
  .min(0, 'The year must be 0 or later.')
  .max(gameDate(BOUNDS.year, 3), `The year must be ${BOUNDS.year} or earlier.`);

export const line = z
  .string()
  .overwrite((text) =>
    text
      .toWellFormed()
      .normalize()
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim(),
  )
  .max(BOUNDS.nameLength, `Keep a name to ${BOUNDS.nameLength} characters.`);
export const name = line.min(1, 'A name is needed.');
export const notes = z
  .string()
  .overwrite((text) => text.toWellFormed().replaceAll('\0', ''))
  .max(BOUNDS.notesLength, `Keep notes to ${formatNumber(BOUNDS.notesLength)} characters.`);

const weightError = `A weight must be from 0 to ${formatNumber(BOUNDS.pounds)} lb.`;
const weight = z.int({ error: weightError }).min(0, weightError).max(fromPounds(BOUNDS.pounds), weightError);

export const standingPlace = z.enum(STANDING_PLACES);
export const gearPlace = z.enum([...STANDING_PLACES, 'quarters']);
export const condition = z.enum(CONDITIONS);

export const art = z.enum(ARTS, { error: ({ input }) => `“${input}” is not an Art.` });
const level = whole('A level', 0, BOUNDS.level).nullable();
const spellArts = { technique: z.enum(TECHNIQUES).nullable(), form: z.enum(FORMS).nullable() };

export const textInput = z.object({
  type: z.enum(TEXT_TYPES),
  title: line,
  subject: line,
  ...spellArts,
  level,
  quality: whole('A quality', 0, 100).nullable(),
  author: line,
  language: line,
  work: line.optional(),
});

export const effectInput = z.object({
  name: line,
  ...spellArts,
  requisites: z.array(art).max(ARTS.length),
  level,
  penetration: whole('Penetration', 0, BOUNDS.level),
  trigger: line,
  usesPerDay: z.union([whole('Uses a day', 1, 1000), z.literal('unlimited')]).nullable(),
});

export const characterInput = z.object({
  name,
  role: z.enum(ROLES),
  title: line,
  strength: score('Strength'),
  size: score('Size'),
  vehicle: z.enum(VEHICLE_KINDS).nullable(),
  vehicleFigures: z
    .object({ capacity: weight, crew: whole('A crew', 0, 200), milesPerDay: whole('A pace', 1, 1000) })
    .nullable(),
  fourFooted: z.boolean(),
  greatBearer: z.boolean(),
  intelligence: score('Intelligence').nullable(),
  perception: score('Perception').nullable(),
  presence: score('Presence').nullable(),
  communication: score('Communication').nullable(),
  stamina: score('Stamina').nullable(),
  dexterity: score('Dexterity').nullable(),
  quickness: score('Quickness').nullable(),
  tough: z.boolean(),
  abilities: z
    .array(
      z.object({ name, score: whole('An Ability', 0, BOUNDS.score), specialty: line, puissant: z.boolean() }),
    )
    .max(200, 'A character may have 200 Abilities at most.'),
  birthYear: whole('The year of birth', -BOUNDS.year, BOUNDS.year).nullable(),
  player: line,
  arts: z.partialRecord(art, whole('An Art', 0, BOUNDS.level)),
  personality: z
    .array(z.object({ name, score: score('A Personality Trait') }))
    .max(50, 'A character may have 50 Personality Traits at most.'),
  virtues: z.array(name).max(200, 'A character may have 200 Virtues and Flaws at most.'),
  sheet: z
    .string()
    .max(BOUNDS.sheetLength, `Keep a sheet to ${formatNumber(BOUNDS.sheetLength)} characters.`),
  notes,
});

export const itemInput = z.object({
  key: line.nullable(),
  name,
  category: z.enum(CATEGORIES),
  weight: weight.nullable(),
  load: weight.nullable(),
  unwieldy: z.boolean(),
  bulk: z.boolean(),
  quality: z.enum(QUALITIES),
  pricePence: z
    .number()
    .min(0, 'A price cannot be negative.')
    .max(BOUNDS.pence, 'That price is too high.')
    .nullable(),
  points: whole('Arms points', 0, 10_000),
  estimate: z.boolean(),
  weapon: z
    .object({
      ability: z.enum(WEAPON_ABILITIES),
      init: score('Initiative'),
      attack: score('Attack'),
      defense: score('Defense'),
      damage: score('Damage'),
      range: whole('Range', 1, 10_000).nullable(),
      minStrength: score('Minimum Strength'),
      hands: z.literal([1, 2]),
    })
    .nullable(),
  protection: whole('Protection', 0, BOUNDS.score).nullable(),
  rating: score('A rating').nullable(),
  ruleset: z.enum(['core', 'lords-of-men', 'house']),
  bonus: z.object({ ability: name, task: line, help: z.enum(['minor', 'major']) }).nullable(),
  vis: z.object({ art: art.nullable(), form: line }).nullable(),
  texts: z.array(textInput).max(1000, 'A volume may hold 1,000 texts at most.').nullable(),
  effects: z.array(effectInput).max(100, 'A thing may have 100 effects at most.').nullable(),
  charges: whole('Charges', 0, BOUNDS.quantity).nullable(),
  notes,
});

export const keepingInput = z.object({
  alwaysInStock: z.boolean(),
  target: whole('A target', 0, BOUNDS.quantity),
  keptTo: z.array(id).min(1).nullable(),
  precious: z.boolean(),
  secret: z.boolean(),
  unidentifiedAs: name.nullable(),
});

export const settingsInput = z.object({
  name,
  date,
  weighPacks: z.boolean(),
  packFoodDays: whole('Days of food in a pack', 0, BOUNDS.days).nullable(),
  houseRules: z.boolean(),
});

/** A stack may be the whole treasury, in pennies. */
const stackCount = whole('A quantity', 1, MOST_SILVER);

/** Things of one kind in one place: what a stock command acts on. */
export const stacks = z
  .array(z.object({ holderId: id, itemId: id, condition, ownerId: id.nullable(), quantity: stackCount }))
  .min(1, 'Choose at least one thing.');

/** What any ledger entry may carry. Without a date it takes the covenant's. */
export const entryInput = z.object({ note: notes.optional(), date: date.optional() });
