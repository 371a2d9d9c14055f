import { type Item, type ItemFacts, kindOf } from '../items/item.ts';
import { nameForPlayers } from '../items/secrets.ts';
import { spellArtsText } from '../library/text-words.ts';
import { ONE_LOAD, trueWeight } from '../load/weight.ts';
import { abbreviate } from '../magic/arts.ts';
import type { Effect } from '../magic/facts.ts';

export const USES_A_DAY = [1, 2, 3, 6, 12, 24, 50] as const;

/** "CrIg (Re) 25". */
export function effectFigures(effect: Effect): string {
  const requisites = effect.requisites.map(abbreviate).join(', ');
  return [spellArtsText(effect), requisites && `(${requisites})`, effect.level].filter(Boolean).join(' ');
}

export const describeUses = ({ usesPerDay }: Effect): string =>
  typeof usesPerDay === 'number' ? `${usesPerDay} a day` : (usesPerDay ?? '');

/** Null where there is no daily limit to count against. */
export const usesLeft = ({ usesPerDay }: Effect, devices: number, used: number): number | null =>
  typeof usesPerDay === 'number' ? Math.max(0, usesPerDay * devices - used) : null;

/** An effect with no uses a day of its own draws on the item's charges. */
export const takesCharge = ({ charges }: Pick<ItemFacts, 'charges'>, effect?: Effect): boolean =>
  charges !== null && (effect?.usesPerDay ?? null) === null;

/** Ruling: a device is worn, not packed, unless it weighs 7 lb or more. */
export const isWornDevice = (item: ItemFacts): boolean =>
  kindOf(item) === 'device' && trueWeight(item) < ONE_LOAD;

/** What the ledger may call it, since the players hear the chronicle. */
export const nameInLedger = (item: Item): string => nameForPlayers(item) ?? 'a device';
