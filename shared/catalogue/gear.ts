import { type Category, COIN_KEY, type EquipmentBonus, type ItemFacts, itemFacts } from '../items/item.ts';
import { fromPounds } from '../load/weight.ts';
import { PENNY_WEIGHT } from '../money/money.ts';

type Row = [key: string, name: string, category: Category, lb: number, pence: number];

// The books give no weights and few prices. These weights make a grog's pack, with three days' food, Load 4.
const ROWS: Row[] = [
  ['hawser', 'Hawser (five paces)', 'camp', 2.5, 2],
  ['flint', 'Flint and tinder', 'camp', 0.25, 1],
  ['lantern', 'Lantern', 'camp', 1.5, 6],
  ['candle', 'Candle', 'camp', 0.25, 0.25],
  ['blanket', 'Woolen blanket', 'camp', 3.5, 12],
  ['ale', 'Flask of ale', 'provisions', 2.5, 1],
  ['watered-wine', 'Flask of watered wine', 'provisions', 2.5, 1.5],
  ['wine', 'Flask of wine', 'provisions', 2.5, 2],
  ['scraps', 'Scraps and thongs', 'camp', 0.5, 0.5],
  ['small-oil', 'Small flask of oil', 'camp', 0.5, 0.5],
  ['whetstones', 'Sharpening stones', 'tool', 0.5, 1],
  ['cloak', 'Heavy cloak', 'clothing', 4, 24],
  ['mattock', 'Mattock', 'tool', 4, 5],
  ['shovel', 'Shovel', 'tool', 4, 4],
  ['thread', 'Thread and bodkin', 'tool', 0.25, 0.5],
  ['utensils', 'Eating utensils', 'camp', 1.5, 3],
  ['food', "Day's food", 'provisions', 2, 1],
  ['waterskin', 'Waterskin', 'camp', 7, 3],
  ['tarp', 'Leather tarp', 'camp', 14, 36],
  ['sack', 'Sack', 'camp', 0.5, 0.5],
  ['pouch', 'Pouch', 'camp', 0.25, 0.5],
  ['pots', 'Pots and pans', 'camp', 14, 24],
  ['grappling-hook', 'Grappling hook', 'tool', 4, 6],
  ['lamp-oil', 'Flask of lamp oil', 'camp', 1.25, 1],
  ['thin-rope', 'Thin rope (ten paces)', 'camp', 1.5, 1],
  ['saw', 'Saw', 'tool', 2.5, 8],
  ['wood-axe', 'Wood axe', 'tool', 4, 5],
  ['water', "Day's water", 'provisions', 5, 0],
  ['fodder', "Day's fodder", 'provisions', 10, 0.5],
  ['belt-hook', 'Belt hook', 'tool', 0.5, 3],
  ['windlass', 'Windlass', 'tool', 5, 36],
  ['crowbar', 'Crowbar', 'tool', 5, 6],
  ['pulley', 'Pulley', 'tool', 3, 6],
  ['crop', 'Whip or crop', 'tool', 0.5, 2],
  ['map', 'Map', 'book', 0.25, 24],
  ['astronomical-tables', 'Astronomical tables', 'book', 3, 120],
  ['rope', 'Rope', 'camp', 5, 4],
  ['pole', 'Ten-foot pole', 'tool', 4, 0.5],
  ['fine-wine', 'Fine wine', 'provisions', 2.5, 6],
  ['flickering-light', 'Flickering light', 'tool', 0.5, 1],
  ['good-clothing', 'Good clothing', 'clothing', 4, 120],
  ['guild-badge', 'Guild badge', 'valuables', 0.125, 6],
  ['makeup', 'Makeup', 'tool', 0.5, 6],
  ['bird-lime', 'Bird lime', 'tool', 1, 1],
  ['concealed-blade', 'Concealed blade', 'tool', 0.125, 4],
  ['watchglass', 'Watchglass', 'tool', 0.5, 24],
  ['cantled-saddle', 'Cantled saddle', 'tool', 21, 120],
  ['flawless-crystal', 'Flawless crystal', 'valuables', 0.25, 240],
  ['lampblack', 'Lampblack', 'tool', 0.125, 0.25],
];

const CLIMBING: EquipmentBonus = { ability: 'Athletics', task: 'climbing', help: 'major' };

/** Source: Grogs, the sixteen examples. Ruling: the hawser in every pack is the rope that helps climbing. */
const BONUSES: Record<string, EquipmentBonus> = {
  crop: { ability: 'Animal Handling', task: 'obedience', help: 'major' },
  map: { ability: 'Area Lore', task: 'planning a route', help: 'major' },
  'astronomical-tables': { ability: 'Artes Liberales', task: 'astronomy', help: 'minor' },
  rope: CLIMBING,
  hawser: CLIMBING,
  pole: { ability: 'Athletics', task: 'distance jumping', help: 'major' },
  'fine-wine': { ability: 'Folk Ken', task: 'getting information', help: 'minor' },
  'flickering-light': { ability: 'Concentration', task: 'meditation', help: 'minor' },
  'good-clothing': { ability: 'Charm', task: 'making a good impression', help: 'minor' },
  'guild-badge': { ability: 'Guild Lore', task: 'gaining favors', help: 'minor' },
  makeup: { ability: 'Guile', task: 'disguise', help: 'minor' },
  'bird-lime': { ability: 'Hunt', task: 'birds', help: 'major' },
  'concealed-blade': { ability: 'Legerdemain', task: 'slitting pouches', help: 'major' },
  watchglass: { ability: 'Medicine', task: 'diagnosis', help: 'minor' },
  'cantled-saddle': { ability: 'Ride', task: 'resisting a charge', help: 'major' },
  'flawless-crystal': { ability: 'Second Sight', task: 'seeing regio boundaries', help: 'minor' },
  lampblack: { ability: 'Stealth', task: 'hiding', help: 'minor' },
};

export const GEAR: ItemFacts[] = ROWS.map(([key, name, category, lb, pricePence]) =>
  itemFacts({
    key,
    name,
    category,
    pricePence,
    weight: fromPounds(lb),
    unwieldy: key === 'pole',
    estimate: true,
    bonus: BONUSES[key] ?? null,
  }),
);

export const COIN: ItemFacts = itemFacts({
  key: COIN_KEY,
  name: 'Silver penny',
  category: 'valuables',
  weight: PENNY_WEIGHT,
  pricePence: 1,
});
