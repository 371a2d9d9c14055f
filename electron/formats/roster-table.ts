import { z } from 'zod';
import type { ColumnName } from '#shared/api/columns.ts';
import * as input from '#shared/api/inputs.ts';
import type { Ability, CharacterFacts } from '#shared/characters/character.ts';
import { WOUND_LEVELS } from '#shared/health/health.ts';
import { itemFacts } from '#shared/items/item.ts';
import { stackName } from '#shared/words.ts';
import { fingerprint, origin, storedName } from './origin.ts';
import { storedCount, storedItem } from './stock-table.ts';

/** Those that are read, besides the column of names. */
export const CHARACTER_COLUMNS: ColumnName[] = [
  'Role',
  'Title',
  'Strength',
  'Size',
  'Stamina',
  'Dexterity',
  'Quickness',
  'Virtues',
  'Abilities',
  'Equipment',
  'Notes',
  'Details',
];

/** An older export lacks the facts that have been added since. */
const exportedItem = storedItem
  .extend({ id: input.id })
  .partial()
  .required({ name: true })
  .transform(itemFacts);

export const storedCharacter = input.characterInput.extend({ name: storedName });

/** The facts that the cells give, and that Details therefore need not. */
const IN_CELLS = {
  title: true,
  strength: true,
  size: true,
  stamina: true,
  dexterity: true,
  quickness: true,
  tough: true,
  greatBearer: true,
  notes: true,
} as const;

const tally = z.int().min(0);

/** Our export's last column: the exact form of what the other cells say in words, and all that they leave out. */
export const characterDetails = storedCharacter
  .omit(IN_CELLS)
  .extend({
    origin,
    checksum: z.int(),
    status: z.enum(['active', 'retired', 'dead']),
    health: z.object({
      wounds: z.array(z.looseObject({ level: z.enum(WOUND_LEVELS) })),
      fatigue: z.object({ short: tally, long: tally }),
      hungryDays: tally,
    }),
    gear: z.array(z.object({ item: exportedItem, quantity: storedCount, place: input.standingPlace })),
  })
  .partial();

/** The facts that can be edited in a spreadsheet. */
export const EDITABLE_FACTS = [...Object.keys(IN_CELLS), 'role', 'abilities'] as (keyof CharacterFacts)[];

/** Shows whether a row was edited. */
export const characterChecksum = (facts: Partial<CharacterFacts>): number =>
  fingerprint(
    EDITABLE_FACTS.map((fact) => (fact === 'abilities' ? abilitiesText(facts.abilities) : facts[fact])),
  );

export type Details = z.infer<typeof characterDetails>;

export const abilitiesText = (abilities: Ability[] = []): string =>
  abilities
    .map(
      ({ name, score, puissant, specialty }) =>
        `${name} ${score}${puissant ? '+2' : ''}${specialty && ` (${specialty})`}`,
    )
    .join(', ');

export const equipmentText = (gear: Details['gear'] = []): string =>
  gear.map(({ item, quantity }) => stackName(item.name, quantity)).join('; ');
