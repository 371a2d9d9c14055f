import { ARMOR } from '#shared/catalogue/armor.ts';
import { type ItemFacts, isArms, itemFacts } from '#shared/item.ts';
import { formatMeasure, trueWeight } from '#shared/rules/weight.ts';
import { heavinessText } from '#shared/typed.ts';
import { type Clues, choose } from './clues.ts';
import { type Entry, guessedCount } from './entry.ts';
import { categoryOf } from './kinds.ts';
import { findInCatalogue } from './match-catalogue.ts';

export interface Thing {
  item: ItemFacts;
  quantity: number;
  doubts: string[];
}

function ownThing(
  { phrase, name, quantity, heaviness, bulk, fault }: Entry,
  category = categoryOf(name),
): Thing {
  const doubts = fault ? [`The count or weight in “${phrase}” could not be read. ${fault}`] : [];
  return { item: itemFacts({ name, category, bulk, ...heaviness }), quantity, doubts };
}

/** A stated weight may be for one or for the lot. */
function weighsAsStated(item: ItemFacts, { heaviness, quantity }: Entry): boolean {
  const stated = heaviness?.weight ?? heaviness?.load ?? trueWeight(item);
  return stated === trueWeight(item) || stated === trueWeight(item) * quantity;
}

/** An entry as a catalogue item where it can be one, and otherwise as the storyguide's own. */
export function identify(entry: Entry, clues: Clues): Thing {
  const { phrase, heaviness } = entry;
  const { candidates, sure } = findInCatalogue(entry.name);
  const choice = choose(candidates, clues, heaviness?.load ?? null);
  // With no material and no Soak to go by, one armor is as likely as another.
  const anyArmor = candidates.length === ARMOR.length && !choice?.reason;
  if (!choice || anyArmor || entry.fault) return ownThing(entry);

  const { item, reason } = choice;
  const asStated = weighsAsStated(item, entry);
  if (!asStated && !isArms(item)) return ownThing(entry, item.category);

  const doubts: string[] = [];
  if (!sure)
    doubts.push(`“${phrase}” is taken as ${item.name.toLowerCase()}${reason ? `, going by ${reason}` : ''}.`);
  if (heaviness && !asStated) {
    doubts.push(
      `${item.name} is listed at ${heavinessText(heaviness)}; the catalogue's ${formatMeasure(item)} is used.`,
    );
  }
  // Nobody wears six hauberks: a figure in brackets after armor is its Load or Protection.
  if (item.category === 'armor' && entry.quantity > 1 && /\(\d+\)/.test(phrase)) {
    return { item, quantity: 1, doubts: [...doubts, `“${phrase}” is counted as one suit.`] };
  }
  const guess = item.category === 'weapon' ? guessedCount(entry) : null;
  if (guess) doubts.push(`“${phrase}” gives no number, so ${guess} are counted.`);
  return { item, quantity: guess ?? entry.quantity, doubts };
}
