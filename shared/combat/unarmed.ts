import { itemFacts } from '../items/item.ts';
import type { Weapon } from './bows.ts';

const brawling = (name: string, init: number, defense: number, damage: number): Weapon => ({
  ...itemFacts({ name, category: 'weapon' }),
  weapon: {
    ability: 'Brawl',
    init,
    attack: 0,
    defense,
    damage,
    range: null,
    minStrength: -Infinity,
    hands: 1,
  },
});

/** It has no Attack and does no Damage. */
export const DODGE: Weapon = brawling('Dodge', 0, 0, 0);

/** Source: Core. Everyone has these rows, so they are not in the catalogue. */
export const UNARMED: readonly Weapon[] = [brawling('Fist', 0, 0, 0), brawling('Kick', -1, -1, 3), DODGE];
