import { SEASONS } from '#shared/covenant/calendar.ts';
import { USES_A_DAY } from '#shared/devices/effects.ts';
import type { WoundLevel } from '#shared/health/health.ts';
import type { CovenfolkKind } from '#shared/treasury/covenfolk-kinds.ts';
import type { Cost } from '#shared/treasury/crafts.ts';

export const CHARACTERISTICS = {
  intelligence: 'int',
  perception: 'per',
  strength: 'str',
  stamina: 'sta',
  presence: 'pre',
  communication: 'com',
  dexterity: 'dex',
  quickness: 'qik',
} as const;

export const SEASON_KEYS: string[] = SEASONS.map((season) => season.toLowerCase());

export const gravityOf = (level: WoundLevel): string => (level === 'incapacitating' ? 'incap' : level);

/** Uses a day, by the levels that they add. */
export const FREQUENCIES = new Map<number, number | 'unlimited'>([
  ...USES_A_DAY.entries(),
  [10, 'unlimited'],
]);

/** Foundry counts each of these as one, whatever the row's quantity. */
export const ONE_TO_A_ROW: CovenfolkKind[] = ['magus', 'companion', 'specialist'];

export const FIELDS_OF_WORK: Record<Cost, string> = {
  Buildings: 'buildings',
  Consumables: 'consumables',
  Provisions: 'provisions',
  Laboratories: 'laboratories',
  'Weapons and Armor': 'weapons',
  'Writing Materials': 'writingMaterials',
};
