import type { ItemFacts } from '../items/item.ts';
import { ARMOR } from './armor.ts';
import { COIN, GEAR } from './gear.ts';
import { WEAPONS } from './weapons.ts';

/** Each new covenant gets its own copy, so that an upgrade never reweighs a saga's gear. */
export const CATALOGUE: readonly ItemFacts[] = [...WEAPONS, ...ARMOR, ...GEAR, COIN];
