import type { ItemFacts } from '../items/item.ts';
import type { KnownTotal } from '../total.ts';
import { signed } from '../words.ts';
import type { Strong } from './bows.ts';

/** Whatever a marksman has to hand; only the catalogue keys matter. */
export type Carried = readonly { item: Pick<ItemFacts, 'key'> }[];

export interface SpanningMethod {
  name: string;
  /** Added to Strength. */
  bonus: number;
  reloadRounds: number;
  /** The catalogue key of the tool it takes. */
  tool: string | null;
  fromHorseback: boolean;
}

const BY_HAND: SpanningMethod = {
  name: 'by hand',
  bonus: 0,
  reloadRounds: 2,
  tool: null,
  fromHorseback: true,
};

/** Source: the house rules. Quickest and weakest first. */
export const SPANNING_METHODS: readonly SpanningMethod[] = [
  BY_HAND,
  { name: 'belt hook', bonus: 1, reloadRounds: 2, tool: 'belt-hook', fromHorseback: false },
  { name: 'two feet', bonus: 2, reloadRounds: 4, tool: null, fromHorseback: false },
  { name: 'windlass', bonus: 3, reloadRounds: 5, tool: 'windlass', fromHorseback: false },
];

/** A round is six seconds. */
const ROUNDS_A_MINUTE = 10;

export interface Spanning extends SpanningMethod {
  /** The rounds to reload, and one to shoot. */
  shootsEvery: number;
  /** To one decimal place. */
  shotsAMinute: number;
  working: string;
}

const methodsWith = (carried: Carried): SpanningMethod[] =>
  SPANNING_METHODS.filter(({ tool }) => tool === null || carried.some(({ item }) => item.key === tool));

function reachOf({ strength }: Strong, { name, bonus }: SpanningMethod): KnownTotal {
  const value = strength + bonus;
  return { value, working: `Strength ${signed(strength)}, ${name} ${signed(bonus)} = ${signed(value)}` };
}

/** Each way this marksman can span a crossbow of this rating, quickest first. */
export function spanningsFor(marksman: Strong, rating: number, carried: Carried): Spanning[] {
  return methodsWith(carried).flatMap((method) => {
    const reach = reachOf(marksman, method);
    if (reach.value < rating) return [];
    const shootsEvery = method.reloadRounds + 1;
    const shotsAMinute = Number((ROUNDS_A_MINUTE / shootsEvery).toFixed(1));
    const working = `${reach.working}, enough for a rating of ${signed(rating)}`;
    return [{ ...method, shootsEvery, shotsAMinute, working }];
  });
}

/** The highest rating this marksman can span. No crossbow is rated below 0, so less than that means none. */
export const heaviestCrossbow = (marksman: Strong, carried: Carried): KnownTotal =>
  reachOf(marksman, methodsWith(carried).at(-1) ?? BY_HAND);

export const describeSpanning = ({ name, reloadRounds, shotsAMinute, fromHorseback }: Spanning): string =>
  `${name}: ${reloadRounds} rounds to reload, ${shotsAMinute} shots a minute, ${fromHorseback ? 'also' : 'not'} from horseback`;
