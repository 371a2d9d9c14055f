import { sum } from '../collections.ts';
import { someOf } from '../words.ts';
import { type Carrier, withMore } from './carrier.ts';
import type { Thing } from './thing.ts';

export interface Placing {
  /** Why the thing goes at all. */
  reasons: string[];
  /** Some of it is more than cargo. */
  required: boolean;
  only: number[] | null;
  spread: boolean;
}

const someNames = (carriers: Carrier[]): string => someOf(carriers.map(({ name }) => name));

function costHere(carrier: Carrier, thing: Thing): string {
  const { name, marching } = carrier;
  if (carrier.loadFirst) return `${name} is loaded first.`;
  const without = withMore(carrier, -thing.load * thing.quantity).encumbrance;
  return without === marching.encumbrance
    ? `It costs ${name} nothing: Encumbrance ${without} with it or without.`
    : `Without it ${name} would be at Encumbrance ${without}, not ${marching.encumbrance}.`;
}

function costElsewhere(carrier: Carrier, thing: Thing, others: Carrier[]): string {
  if (others.length === 0) return 'Nobody else can take it.';
  const load = thing.load * thing.quantity;
  const free = others.filter((other) => {
    const { encumbrance, overLimit } = withMore(other, load);
    return !overLimit && encumbrance === other.marching.encumbrance;
  });
  const it = thing.quantity > 1 ? 'all of it' : 'it';
  if (free.length === 0) return `Nobody else has room for ${it} before their next penalty.`;
  const tieBreak =
    carrier.role === 'beast' ? 'beasts are loaded before people' : 'nobody would gain by the move';
  return `${someNames(free)} could take ${it} at no cost, but ${tieBreak}.`;
}

/** Why this carrier has this thing, a sentence to a line. */
export function whyHere(
  party: readonly Carrier[],
  carrier: Carrier,
  thing: Thing,
  { only, spread }: Placing,
  pinned: number,
): string[] {
  const allowed = party.filter((other) => (only ? only.includes(other.id) : other.shares));
  const has = (other: Carrier): number =>
    sum(other.things, ({ itemId, shared, quantity }) => (shared && itemId === thing.itemId ? quantity : 0));
  const others = allowed.filter((other) => other.id !== carrier.id && !(spread && has(other) > 0));
  const wholly = pinned >= thing.quantity;
  return [
    pinned > 0 && (wholly ? 'You pinned it here.' : `You pinned ${pinned} here.`),
    only && `It may go only with ${someNames(allowed)}.`,
    spread && 'These go on different backs.',
    costHere(carrier, thing),
    !wholly && costElsewhere(carrier, thing, others),
  ].filter((sentence) => typeof sentence === 'string');
}
