import { z } from 'zod';
import type { ColumnName } from '#shared/api/columns.ts';
import * as input from '#shared/api/inputs.ts';
import type { Ability } from '#shared/characters/character.ts';
import { itemFacts } from '#shared/items/item.ts';
import { stackName } from '#shared/words.ts';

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
const exportedItem = input.itemInput.partial().required({ name: true }).transform(itemFacts);

/** Our export's last column: the exact form of what the other cells say in words. */
export const characterDetails = input.characterInput
  .pick({ name: true, role: true, vehicle: true, fourFooted: true, abilities: true })
  .extend({
    status: z.enum(['active', 'retired', 'dead']),
    gear: z.array(z.object({ item: exportedItem, quantity: input.quantity, place: input.standingPlace })),
  })
  .partial();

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
