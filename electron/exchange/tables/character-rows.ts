import { z } from 'zod';
import { type Ability, ROLE_NAMES, ROLES, type Role } from '#shared/character.ts';
import { remembering } from '#shared/collections.ts';
import type { ColumnName } from '#shared/columns.ts';
import * as input from '#shared/inputs.ts';
import { Refusal } from '#shared/refusal.ts';
import { parseScore, unlessEmpty } from '#shared/typed.ts';
import { fold, listed, stackName } from '#shared/words.ts';
import { type EquipmentReading, readEquipment } from '../gear/read-equipment.ts';
import { type Reading, withoutUnsaid } from '../reading.ts';
import { readAbilities } from '../stat-blocks/abilities.ts';
import { readVirtues } from '../stat-blocks/virtues.ts';
import type { Row } from './read-table.ts';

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

/** Our export's last column: the exact form of what the other cells say in words. */
export const characterDetails = input.characterInput
  .pick({ name: true, vehicle: true, fourFooted: true, abilities: true })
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
function readEdited(text: string, exported: NonNullable<Details['gear']>): EquipmentReading {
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

const checked = input.characterInput.partial().required({ name: true });

/** Reads the rows of one table. Many grogs are armed alike, so each wording of their gear is read only once. */
export function characterReader(chosenRole?: Role): (row: Row) => Partial<Reading> {
  const readProse = remembering(readEquipment);
  const readGear = (text: string, exported: Details['gear']): EquipmentReading =>
    exported ? readEdited(text, exported) : readProse(text);
  return (row) => readCharacterRow(row, readGear, chosenRole);
}

function readCharacterRow(
  row: Row,
  readGear: (text: string, exported: Details['gear']) => EquipmentReading,
  chosenRole?: Role,
): Partial<Reading> {
  const own = row.details(characterDetails);
  const { status, gear, abilities, name: exportedAs, ...details } = own ?? {};
  // In our own export an empty cell means that there is none; elsewhere, that it is not said.
  const said = (column: ColumnName): string | undefined =>
    own ? row.text(column) : row.text(column) || undefined;
  const score = (column: ColumnName): number | null | undefined =>
    said(column) === undefined
      ? undefined
      : unlessEmpty(row.figure(column), (text) => parseScore(column, text));
  const [roleWord, virtueNames, skills, equipment] = [
    said('Role'),
    said('Virtues'),
    said('Abilities'),
    said('Equipment'),
  ];
  const virtues = virtueNames === undefined ? undefined : readVirtues(virtueNames);
  const learned =
    skills === undefined || skills === abilitiesText(abilities)
      ? { abilities, doubts: [] }
      : readAbilities(skills, virtues?.puissant ?? []);
  const role = roleCalled(fold(roleWord ?? ''));
  if (row.text('Strength') === '') throw new Refusal('Strength is empty. Give one such as +1 or 0.');

  const character = checked.parse(
    withoutUnsaid({
      ...details,
      name: row.name,
      role: chosenRole ?? role,
      // "Sergeant" under Role is a grog's title.
      title: said('Title') ?? (role || !roleWord ? undefined : roleWord),
      strength: score('Strength'),
      size: score('Size') ?? virtues?.size ?? undefined,
      stamina: score('Stamina'),
      dexterity: score('Dexterity'),
      quickness: score('Quickness'),
      tough: virtues?.tough,
      greatBearer: virtues?.greatBearer,
      abilities: learned.abilities,
      notes: own ? row.notes : said('Notes'),
    }),
  );
  const read = equipment === undefined ? { gear, doubts: [] } : readGear(equipment, gear);
  const doubts =
    roleWord && !role && !chosenRole
      ? [`“${roleWord}” is none of ${listed(ROLES)}, and is kept as a title.`]
      : [];
  const gearAsExported = own ? read.gear === gear : undefined;
  return {
    characters: [
      {
        character,
        status,
        exportedAs,
        gearAsExported,
        gear: read.gear,
        doubts: [...doubts, ...learned.doubts, ...read.doubts],
      },
    ],
  };
}
