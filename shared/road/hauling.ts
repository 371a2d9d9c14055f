import { isPerson } from '../characters/character.ts';
import { sum } from '../collections.ts';
import { isSpared } from '../expedition/haulage.ts';
import { weightOf } from '../expedition/loading.ts';
import { countAmong, type Gear, type Haul, type Traveller } from '../expedition/party.ts';
import { limitOf } from '../load/limits.ts';
import { type Hand, outcomeOf, spareOf } from '../load/teams.ts';
import { countedLoad, trueWeight } from '../load/weight.ts';
import { backsOf, type Handing, Heap } from './handing.ts';
import { bestFirst } from './keeping.ts';
import { mayHaul } from './permits.ts';
import { countsOf, rankedBeside } from './repacking.ts';

/** Tells what no one person of this party could take, even with no share. Bulk goods divide, and are never that. */
export function tooHeavyFor(party: readonly Traveller[], weighPacks: boolean): (gear: Gear) => boolean {
  const people = party
    .filter(({ character }) => isPerson(character))
    .map((one) => ({ ...one, gear: one.gear.filter(({ place }) => place !== 'share') }));
  const most = Math.max(0, ...backsOf(people, weighPacks).map(({ room }) => room));
  // Below this a thing has only found no room, and is not worth slowing a party for.
  const oneBack = limitOf({ strength: -2, fourFooted: false, greatBearer: false }, 'carry');
  return ({ item }) => !item.bulk && countedLoad(item) > Math.max(most, oneBack);
}

export interface Hauling<G extends Gear> {
  haul: Haul;
  /** Who keeps the things in their share. */
  holderId: number;
  handed: Handing<G>[];
  left: Handing<G>[];
}

/** The most that those with free hands can shift in this way, with the fewest and strongest who suffice. */
export function haulOf<G extends Gear>(
  party: readonly Traveller<G>[],
  things: Handing<G>[],
  effort: Haul['effort'],
  weighPacks: boolean,
): Hauling<G> | null {
  const free = new Set(mayHaul(party));
  const might = (hand: Hand): number => (effort === 'carry' ? spareOf(hand) : limitOf(hand, effort));
  const hands = backsOf(party, weighPacks)
    .filter(({ traveller }) => free.has(traveller) && traveller.takesShare && !isSpared(traveller))
    .map(({ traveller, load }) => ({ ...traveller.character, borne: load }))
    .filter((hand) => might(hand) > 0)
    .sort((a, b) => might(b) - might(a));
  const aids = countAmong(party, 'crowbar');
  const limitWith = (bearers: Hand[]): number => outcomeOf({ bearers, effort, aids, weight: 0 }).limit.value;
  const holderId = hands[0]?.id;
  if (holderId === undefined) return null;

  const heap = new Heap(things);
  let room = limitWith(hands);
  const handed = rankedBeside(party, things, {})
    .sort(bestFirst)
    .flatMap(({ item }) => {
      const taken = heap.take(item.id, Math.floor(room / trueWeight(item)), { toId: holderId });
      room -= sum(taken, ({ gear }) => weightOf([gear]));
      return taken;
    });
  if (handed.length === 0) return null;
  const gear = handed.map((one) => one.gear);
  const last = hands.findIndex((_, index) => limitWith(hands.slice(0, index + 1)) >= weightOf(gear));
  const team = hands.slice(0, last + 1).map((hand) => ({ id: hand.id, part: might(hand) }));
  return { haul: { effort, things: countsOf(gear), hands: team }, holderId, handed, left: heap.rest };
}

/** Carrying is quicker, so it is dragged only if that takes more. */
export function bestHaul<G extends Gear>(
  party: readonly Traveller<G>[],
  things: Handing<G>[],
  weighPacks: boolean,
): Hauling<G> | null {
  const carried = haulOf(party, things, 'carry', weighPacks);
  if (carried?.left.length === 0) return carried;
  const dragged = haulOf(party, things, 'drag', weighPacks);
  const taken = (hauling: Hauling<G> | null): number =>
    weightOf(hauling?.handed.map(({ gear }) => gear) ?? []);
  return taken(dragged) > taken(carried) ? dragged : carried;
}
