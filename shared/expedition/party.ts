import { type Character, isPerson, type Role, STANDING_PLACES } from '../characters/character.ts';
import { sum } from '../collections.ts';
import type { Amount, Condition, Item } from '../items/item.ts';
import type { Weight } from '../load/weight.ts';
import { Refusal } from '../refusal.ts';
import { counted } from '../words.ts';

/** Filled for an expedition and emptied after it. Extra is what goes on top of the pack, such as wine. */
export const ROAD_PLACES = ['pack', 'extra', 'share'] as const;
export const PLACES = [...STANDING_PLACES, ...ROAD_PLACES] as const;
export type Place = (typeof PLACES)[number];

export const PLACE_NAMES: Record<Place, string> = {
  worn: 'worn',
  tools: 'skill tools',
  pouch: 'pouch',
  pack: 'pack',
  extra: 'on the pack',
  share: 'share',
};

/** Source: Grogs. The pack drops at no cost, and with it all but worn gear and the pouch. */
export const dropsWithPack = (place: Place): boolean => place !== 'worn' && place !== 'pouch';

export interface Gear extends Amount {
  place: Place;
  condition: Condition;
  /** Null for the covenant. */
  ownerId: number | null;
  /** Part of what the party shares, whether in the share or worn. */
  shared: boolean;
}

/** Gear that a plan would draw from the stores. */
export const freshGear = (item: Item, quantity: number, place: Place): Gear => ({
  item,
  quantity,
  place,
  condition: 'sound',
  ownerId: null,
  shared: place === 'share' || place === 'worn',
});

export const isFood = ({ item }: Pick<Gear, 'item'>): boolean => item.key === 'food';

export const isFromStores = ({ shared, place }: Gear): boolean =>
  shared || place === 'pack' || place === 'extra';

/** What the storyguide has said of one traveller. */
export interface Orders {
  takesShare: boolean;
  carriesPack: boolean;
  /** The highest Encumbrance that a share may bring them to. */
  ceiling: number | null;
  loadFirst: boolean;
  /** A pack-grog leaves arms and armor at home. */
  leavesArms: boolean;
  /** Takes a share, though wounds or fatigue would excuse it. */
  sharesHurt: boolean;
  /** Goes at the full pace, though wounds or fatigue forbid it, and rolls for the strain. */
  keepsUp: boolean;
  /** The beast that they ride, or the vehicle that they are aboard: either bears them and all their gear. */
  mountId: number | null;
  /** The cart that a beast draws or a person drives. */
  cartId: number | null;
}

/** Ruling: magi carry no pack and no share, and companions are treated as grogs. */
export const defaultOrders = (role: Role): Orders => ({
  takesShare: role !== 'magus',
  carriesPack: role === 'grog' || role === 'companion',
  ceiling: null,
  loadFirst: false,
  leavesArms: false,
  sharesHurt: false,
  keepsUp: false,
  mountId: null,
  cartId: null,
});

export const RATIONS = ['full', 'half', 'none'] as const;
export type Rations = (typeof RATIONS)[number];

/** Things too heavy for one back. They are in one traveller's share, and several carry or drag them. */
export interface Haul {
  effort: 'carry' | 'drag';
  /** How many of each, by the item's id. */
  things: Record<number, number>;
  /** Who helps, and the most that each could take on. What is carried is divided in that proportion. */
  hands: { id: number; part: Weight }[];
}

/** How a traveller fares on the road. */
export interface TravelState {
  state: 'well' | 'fallen' | 'dead';
  packsDown: boolean;
  /** Who carries the body: one, two or nobody. */
  bearerIds: number[];
  /** When the party splits; 0 is the main party. */
  group: number;
  /** Half of a day's food is left from yesterday. */
  halfFed: boolean;
  /** The same for all of a group. */
  rations: Rations;
  haul: Haul | null;
  /** What the storyguide put in their share, and no packing moves: how many, by the item's id. */
  handed: Record<number, number> | null;
  /** Camp gear given up to make room, which comes off the pack's Load 4. */
  leftOutOfPack: Weight;
  /** Days in a row without water. */
  thirstyDays: number;
  /** The name of a line of their combat totals; null for their first choice. */
  inHand: string | null;
}

export const SETTING_OUT: TravelState = {
  state: 'well',
  packsDown: false,
  bearerIds: [],
  group: 0,
  halfFed: false,
  rations: 'full',
  haul: null,
  handed: null,
  leftOutOfPack: 0,
  thirstyDays: 0,
  inHand: null,
};

export interface Traveller<G extends Gear = Gear> extends Orders, TravelState {
  character: Character;
  gear: G[];
  /** What they ride is a vehicle. */
  aboard?: boolean;
}

export const isMounted = ({ mountId, aboard }: Pick<Traveller, 'mountId' | 'aboard'>): boolean =>
  mountId !== null && !aboard;

export const settingOut = (character: Character, gear: Gear[]): Traveller => ({
  ...defaultOrders(character.role),
  ...SETTING_OUT,
  character,
  gear,
});

export const eats = (traveller: Traveller): boolean =>
  isPerson(traveller.character) && traveller.state !== 'dead';

export const eatsFodder = ({ character, state }: Traveller): boolean =>
  character.role === 'beast' && state !== 'dead';

/** Dead, and carried by nobody: what is on them is no longer the party's to use. */
export const isAbandoned = ({ state, bearerIds }: Pick<TravelState, 'state' | 'bearerIds'>): boolean =>
  state === 'dead' && bearerIds.length === 0;

/** How many of a catalogue item a party has among them. */
export const countAmong = (party: readonly Traveller[], key: string): number =>
  sum(party, (one) =>
    isAbandoned(one) ? 0 : sum(one.gear, ({ item, quantity }) => (item.key === key ? quantity : 0)),
  );

export function requireCarriers(party: readonly Pick<Traveller, 'character' | 'takesShare'>[]): void {
  if (party.length === 0) throw new Refusal('The party is empty. Choose at least one grog to go.');
  if (party.some((traveller) => traveller.takesShare)) return;
  throw new Refusal(
    party.every(({ character }) => character.role === 'magus')
      ? `The party is only ${counted(party.length, 'magus', 'magi')}, and magi carry nothing. Add a grog, a companion or a beast to carry their gear.`
      : 'Nobody in the party takes a share. Let at least one carry the shared gear.',
  );
}
