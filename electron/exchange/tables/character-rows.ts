import { z } from 'zod';
import { type Ability, ROLE_NAMES, ROLES, type Role } from '#shared/character.ts';
import type { ColumnName } from '#shared/columns.ts';
import * as input from '#shared/inputs.ts';
import { Refusal } from '#shared/refusal.ts';
import { parseScore, unlessEmpty } from '#shared/typed.ts';
import { fold, listed, stackName } from '#shared/words.ts';
import { type EquipmentReading, readEquipment } from '../gear/read-equipment.ts';
import type { Reading } from '../reading.ts';
import { readAbilities } from '../stat-blocks/abilities.ts';
import { readVirtues } from '../stat-blocks/virtues.ts';
import type { Row } from './read-table.ts';
import { withoutUnsaid } from './stock-rows.ts';

/** Our export's last column: the exact form of what the other cells say in words. */
export const characterDetails = input.characterInput
  .pick({ vehicle: true, fourFooted: true, abilities: true })
  .extend({
    status: z.enum(['active', 'retired', 'dead']),
    gear: z.array(z.object({ item: input.itemInput, quantity: input.quantity, place: input.standingPlace })),
  })
  .partial();
type Details = z.infer<typeof characterDetails>;

export const abilitiesText = (abilities: Ability[] = []): string =>
  abilities
    .map(
      ({ name, score, puissant, specialty }) =>
        `${name} ${score}${puissant ? '+2' : ''}${specialty && ` (${specialty})`}`,
    )
    .join(', ');

export const equipmentText = (gear: Details['gear'] = []): string =>
  gear.map(({ item, quantity }) => stackName(item.name, quantity)).join('; ');

const OTHER_ROLES: Record<string, Role> = {
  maga: 'magus',
  magae: 'magus',
  mage: 'magus',
  wizard: 'magus',
  custos: 'grog',
  animal: 'beast',
  mount: 'beast',
  horse: 'beast',
  pony: 'beast',
  mule: 'beast',
  ox: 'beast',
  wagon: 'cart',
};

const roleCalled = (word: string): Role | undefined =>
  ROLES.find((role) => role === word || ROLE_NAMES[role].many === word) ??
  (Object.hasOwn(OTHER_ROLES, word) ? OTHER_ROLES[word] : undefined);

/** What still reads as it was exported is taken exactly, and the rest as prose. */
function readEdited(text: string, exported: Details['gear'] = []): EquipmentReading {
  if (text === equipmentText(exported)) return { gear: exported, doubts: [] };
  const parts = text
    .split(';')
    .map((part) => ({ part, same: exported.find((one) => equipmentText([one]) === part.trim()) }));
  const { gear, doubts } = readEquipment(
    parts
      .filter(({ same }) => !same)
      .map(({ part }) => part)
      .join(';'),
  );
  return { gear: [...parts.flatMap(({ same }) => same ?? []), ...gear], doubts };
}

export function readCharacterRow(row: Row, chosenRole?: Role): Partial<Reading> {
  const { status, gear, abilities, ...details } = characterDetails.parse(
    JSON.parse(row.text('Details') || '{}'),
  );
  const score = (column: ColumnName): number | null | undefined =>
    row.text(column) === undefined
      ? undefined
      : unlessEmpty(row.figure(column), (text) => parseScore(column, text));
  const [roleWord, virtues, skills, equipment] = [
    row.text('Role'),
    row.text('Virtues') === undefined ? undefined : readVirtues(row.text('Virtues') ?? ''),
    row.text('Abilities'),
    row.text('Equipment'),
  ];
  const role = roleCalled(fold(roleWord ?? ''));
  if (score('Strength') === null) throw new Refusal('Strength is empty. Give one such as +1 or 0.');

  const character = input.characterInput
    .partial()
    .required({ name: true })
    .parse(
      withoutUnsaid({
        ...details,
        name: row.name,
        role: chosenRole ?? role,
        // "Sergeant" under Role is a grog's title.
        title: row.text('Title') ?? (role || !roleWord ? undefined : roleWord),
        strength: score('Strength'),
        size: score('Size') ?? undefined,
        stamina: score('Stamina'),
        dexterity: score('Dexterity'),
        quickness: score('Quickness'),
        tough: virtues?.tough,
        greatBearer: virtues?.greatBearer,
        abilities:
          skills === undefined || skills === abilitiesText(abilities)
            ? abilities
            : readAbilities(skills, virtues?.puissant ?? []).abilities,
        notes: row.notes,
      }),
    );
  const read = equipment === undefined ? { gear, doubts: [] } : readEdited(equipment, gear);
  const doubts =
    roleWord && !role && !chosenRole
      ? [`“${roleWord}” is none of ${listed(ROLES)}, and is kept as a title.`]
      : [];
  return { characters: [{ character, status, gear: read.gear, doubts: [...doubts, ...read.doubts] }] };
}
