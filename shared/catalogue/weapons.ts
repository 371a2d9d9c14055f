import { type ItemFacts, itemFacts, type Ruleset, type WeaponAbility } from '../items/item.ts';
import { fromLoad } from '../load/weight.ts';

type Row = [
  key: string,
  name: string,
  ability: WeaponAbility,
  init: number,
  attack: number,
  defense: number,
  damage: number,
  range: number | null,
  minStrength: number,
  load: number,
  hands: 1 | 2,
  points: number,
  pricePence: number | null,
];

const CORE: Row[] = [
  ['gauntlet', 'Gauntlet', 'Brawl', 0, 0, 1, 2, null, -3, 0, 1, 1, null],
  ['bludgeon', 'Bludgeon', 'Brawl', 0, 2, 0, 2, null, -2, 1, 1, 1, null],
  ['dagger', 'Dagger', 'Brawl', 0, 2, 0, 3, null, -3, 0, 1, 1, 6],
  ['knife', 'Knife', 'Brawl', 0, 1, 0, 2, null, -6, 0, 1, 1, null],
  ['axe', 'Axe', 'Single Weapon', 1, 4, 0, 6, null, 0, 1, 1, 4, null],
  ['club', 'Club', 'Single Weapon', 1, 2, 1, 3, null, -2, 1, 1, 1, null],
  ['hatchet', 'Hatchet', 'Single Weapon', 0, 3, 0, 4, null, -2, 1, 1, 1, null],
  ['lance', 'Lance', 'Single Weapon', 2, 4, 0, 5, null, 0, 2, 1, 4, null],
  ['mace', 'Mace', 'Single Weapon', 1, 3, 0, 8, null, 0, 2, 1, 4, null],
  ['mace-and-chain', 'Mace and chain', 'Single Weapon', 2, 3, 0, 7, null, 0, 2, 1, 4, null],
  ['spear-short', 'Short spear', 'Single Weapon', 2, 2, 0, 5, null, -1, 1, 1, 1, null],
  ['sword-short', 'Short sword', 'Single Weapon', 1, 3, 1, 5, null, -1, 1, 1, 4, 36],
  ['sword-long', 'Long sword', 'Single Weapon', 2, 4, 1, 6, null, 0, 1, 1, 16, 120],
  ['shield-buckler', 'Buckler', 'Single Weapon', 0, 0, 1, 0, null, -2, 1, 1, 4, 36],
  ['shield-round', 'Round shield', 'Single Weapon', 0, 0, 2, 0, null, -1, 2, 1, 1, 8],
  ['shield-heater', 'Heater shield', 'Single Weapon', 0, 0, 3, 0, null, 0, 2, 1, 4, 96],
  ['cudgel', 'Cudgel', 'Great Weapon', 1, 4, 1, 7, null, 1, 2, 2, 1, null],
  ['farm-implement', 'Farm implement', 'Great Weapon', 1, 3, 1, 5, null, 0, 2, 2, 1, null],
  ['flail', 'Flail', 'Great Weapon', 1, 3, 1, 8, null, 0, 2, 2, 1, null],
  ['pole-arm', 'Pole arm', 'Great Weapon', 3, 4, 1, 8, null, 0, 2, 2, 4, null],
  ['pole-axe', 'Pole axe', 'Great Weapon', 1, 5, 0, 11, null, 1, 2, 2, 4, null],
  ['spear-long', 'Long spear', 'Great Weapon', 3, 3, 1, 7, null, 0, 3, 2, 1, null],
  ['sword-great', 'Great sword', 'Great Weapon', 2, 5, 2, 9, null, 1, 2, 2, 16, 156],
  ['staff', 'Staff', 'Great Weapon', 2, 3, 3, 2, null, -1, 2, 2, 1, null],
  ['warhammer', 'Warhammer', 'Great Weapon', 0, 6, 0, 12, null, 2, 3, 2, 4, null],
  ['axe-throwing', 'Throwing axe', 'Thrown Weapon', 0, 2, 0, 6, 5, 0, 1, 1, 4, null],
  ['javelin', 'Javelin', 'Thrown Weapon', 0, 2, 0, 5, 10, 0, 1, 1, 4, null],
  ['knife-thrown', 'Throwing knife', 'Thrown Weapon', 0, 1, 0, 2, 5, -2, 0, 1, 1, null],
  ['sling', 'Sling', 'Thrown Weapon', -3, 1, 0, 4, 20, -3, 0, 2, 1, null],
  ['stone', 'Stone', 'Thrown Weapon', 0, 1, 0, 2, 5, -1, 1, 1, 1, null],
  ['bow-long', 'Long bow', 'Bows', -2, 4, 0, 8, 30, 2, 2, 2, 16, 180],
  ['bow-short', 'Short bow', 'Bows', -1, 3, 0, 6, 15, -1, 2, 2, 4, null],
];

const LORDS_OF_MEN: Row[] = [
  ['dueling-stick-short', 'Short dueling stick', 'Single Weapon', 2, 4, 1, 2, null, -2, 1, 1, 1, null],
  ['falchion', 'Falchion', 'Single Weapon', 1, 4, 1, 4, null, 0, 1, 1, 4, null],
  ['net', 'Net', 'Single Weapon', -1, 2, 2, 0, null, -1, 3, 1, 4, null],
  ['shield-infantry', 'Infantry shield', 'Single Weapon', 0, 0, 4, 0, null, 0, 3, 1, 4, null],
  ['trident', 'Trident', 'Single Weapon', 3, 3, 3, 5, null, 1, 3, 1, 16, null],
  ['whip', 'Whip', 'Single Weapon', 2, 1, 1, -3, null, -2, 2, 1, 1, null],
  ['halberd', 'Halberd', 'Great Weapon', 2, 4, 1, 10, null, 1, 2, 2, 4, null],
  ['rock-sharpened', 'Sharpened rock', 'Thrown Weapon', 0, 0, 1, 3, 5, -1, 1, 1, 1, null],
  ['bow-composite', 'Composite bow (Lords of Men)', 'Bows', -2, 4, 0, 7, 30, 2, 2, 2, 16, null],
  ['bow-horse', 'Horse bow', 'Bows', -2, 5, 0, 8, 15, 2, 2, 2, 16, null],
  ['crossbow', 'Crossbow (Lords of Men)', 'Crossbows', 5, 5, 0, 8, 25, 1, 2, 2, 16, null],
  ['arbalest', 'Arbalest', 'Crossbows', 5, 5, 0, 10, 30, -1, 3, 2, 16, null],
  ['arbalest-heavy', 'Heavy arbalest', 'Crossbows', 5, 5, 0, 12, 35, 1, 2, 2, 16, null],
  ['sword-bastard', 'Bastard sword', 'Single Weapon', 2, 4, 1, 6, null, 1, 2, 1, 16, null],
];

const HOUSE: Row[] = [
  ['house-composite-bow', 'Composite bow', 'Bows', 0, 3, 0, 7, 20, 1, 1, 2, 16, null],
  ['house-crossbow', 'Crossbow', 'Crossbows', 4, 6, 0, 6, 25, 0, 4, 2, 4, null],
];

const weaponsOf = (ruleset: Ruleset, rows: Row[]): ItemFacts[] =>
  rows.map(
    ([
      key,
      name,
      ability,
      init,
      attack,
      defense,
      damage,
      range,
      minStrength,
      load,
      hands,
      points,
      pricePence,
    ]) =>
      itemFacts({
        key,
        name,
        ruleset,
        points,
        pricePence,
        category: key.startsWith('shield-') ? 'shield' : 'weapon',
        load: fromLoad(load),
        weapon: { ability, init, attack, defense, damage, range, minStrength, hands },
      }),
  );

export const WEAPONS: ItemFacts[] = [
  ...weaponsOf('core', CORE),
  ...weaponsOf('lords-of-men', LORDS_OF_MEN),
  ...weaponsOf('house', HOUSE),
];
