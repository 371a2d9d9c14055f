import type { Bearer } from './rules/encumbrance.ts';

export const ROLES = ['grog', 'companion', 'magus', 'beast'] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_NAMES: Record<Role, { one: string; many: string }> = {
  grog: { one: 'grog', many: 'grogs' },
  companion: { one: 'companion', many: 'companions' },
  magus: { one: 'magus', many: 'magi' },
  beast: { one: 'beast', many: 'beasts' },
};

/** Where a character keeps standing gear. Worn gear and the pouch stay when packs go down; skill tools drop. */
export const STANDING_PLACES = ['worn', 'tools', 'pouch'] as const;
export type StandingPlace = (typeof STANDING_PLACES)[number];

export interface Ability {
  name: string;
  /** Without the +2 of Puissant. */
  score: number;
  specialty: string;
  puissant: boolean;
}

/** What a character is. A Characteristic that was never entered is null, not zero. */
export interface CharacterFacts extends Bearer {
  name: string;
  role: Role;
  /** A word or two for lists: "Sergeant", "Mule". */
  title: string;
  size: number;
  stamina: number | null;
  dexterity: number | null;
  quickness: number | null;
  tough: boolean;
  abilities: Ability[];
  notes: string;
}

type Essentials = Pick<CharacterFacts, 'name' | 'role' | 'strength'>;

/** Only a name, a role and Strength are needed. */
export const characterFacts = (known: Essentials & Partial<CharacterFacts>): CharacterFacts => ({
  title: '',
  size: 0,
  fourFooted: known.role === 'beast',
  greatBearer: false,
  stamina: null,
  dexterity: null,
  quickness: null,
  tough: false,
  abilities: [],
  notes: '',
  ...known,
});

/** Ruling: the covenant owns its grogs' and beasts' gear; magi and companions own theirs. */
export const ownsOwnGear = (role: Role): boolean => role === 'magus' || role === 'companion';
