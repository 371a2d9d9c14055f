import type { Bearer } from './rules/encumbrance.ts';
import { capitalized } from './words.ts';

export const ROLES = ['grog', 'companion', 'magus', 'beast', 'cart'] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_NAMES: Record<Role, { one: string; many: string }> = {
  grog: { one: 'grog', many: 'grogs' },
  companion: { one: 'companion', many: 'companions' },
  magus: { one: 'magus', many: 'magi' },
  beast: { one: 'beast', many: 'beasts' },
  cart: { one: 'cart', many: 'carts' },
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
  /** Only for the role of cart, which is on the roster because it travels and holds gear. */
  vehicle: 'cart' | 'wagon' | null;
  stamina: number | null;
  dexterity: number | null;
  quickness: number | null;
  tough: boolean;
  abilities: Ability[];
  notes: string;
}

export interface Character extends CharacterFacts {
  id: number;
  status: 'active' | 'retired' | 'dead';
}

type Essentials = Pick<CharacterFacts, 'name' | 'role' | 'strength'>;

/** Only a name, a role and Strength are needed. */
export const characterFacts = (known: Essentials & Partial<CharacterFacts>): CharacterFacts => ({
  title: '',
  size: 0,
  vehicle: known.role === 'cart' ? 'cart' : null,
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

export const isPerson = ({ role }: Pick<CharacterFacts, 'role'>): boolean =>
  role !== 'beast' && role !== 'cart';

export const isStanding = (place: string): place is StandingPlace =>
  STANDING_PLACES.some((one) => one === place);

/** "Grog, Sergeant"; a beast or a cart goes by its title alone. */
export function describeRole({ role, title }: Pick<CharacterFacts, 'role' | 'title'>): string {
  if (title === '') return capitalized(role);
  return isPerson({ role }) ? `${capitalized(role)}${title.startsWith('of ') ? '' : ','} ${title}` : title;
}
