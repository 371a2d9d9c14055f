import { sum } from '../collections.ts';
import { POUND, type Weight } from '../load/weight.ts';
import type { Effort } from './effort.ts';
import { Pair } from './pair.ts';
import { TOP_STEP } from './profile.ts';
import { type Share, type Stowage, spareOf } from './stowage.ts';
import { type Kind, roomAt } from './task.ts';

const TRIES_A_SPLIT = 40;

/** One split in this many may add up to a pound to the excess, to get out of a dead end. */
const KICK_ODDS = 16;

const excessOf = (share: Share): Weight => Math.max(0, -spareOf(share));

/**
 * Works off every excess by splitting the things of two backs again and again, within the same profile.
 * Filling one of the two to the brim gathers small spares into large ones and moves the excess about,
 * until the one meets the other. Says whether everything now fits. While the excess keeps falling it may
 * take a few times the ticks it is given.
 */
export function mend(
  kinds: readonly Kind[],
  stowage: Stowage,
  effort: Effort,
  ticks: number,
  afterSplit?: (first: Share, second: Share) => void,
): boolean {
  let overfull = stowage.filter((share) => spareOf(share) < 0);
  if (overfull.length === 0) return true;
  const shares = stowage.filter((share) => share.borne > 0 || roomAt(share.back, TOP_STEP) > 0);
  const pair = new Pair(kinds, effort);
  const latest = effort.ticks + 4 * ticks;
  let until = effort.ticks + ticks;
  let leastExcess = Infinity;
  let slack = sum(stowage, spareOf);

  while (overfull.length > 0 && effort.ticks < until) {
    effort.ticks += 20;
    const one = effort.oneIn(2) ? effort.pick(overfull) : effort.pickHighest(shares, 2, spareOf);
    const other = effort.pickHighest(shares, 1 + effort.below(4), spareOf);
    if (!one || !other || one === other) continue;
    const excess = excessOf(one) + excessOf(other);
    // Small backs are the hard ones to fill, so at first it is nearly always the smaller that is filled.
    // That can set into a rut, so the second half of the time is freer.
    const early = until - effort.ticks > ticks / 2;
    const fillsLarger = excess > 0 ? effort.oneIn(early ? 16 : 2) : !early && effort.oneIn(4);
    const filled = roomAt(one.back, one.step) > roomAt(other.back, other.step) === fillsLarger ? one : other;
    const rest = filled === one ? other : one;

    // Trading steps keeps the profile. It may cost room only where there is an excess to cure.
    const loss = lossInTrade(filled, rest);
    const trades = effort.oneIn(2) && loss <= (excess > 0 ? slack : 0);
    const filledStep = trades ? rest.step : filled.step;
    const restStep = trades ? filled.step : rest.step;

    const kick = excess > 0 && effort.oneIn(KICK_ODDS) ? effort.below(POUND) : 0;
    const room = roomAt(filled.back, filledStep);
    const least = Math.max(0, filled.borne + rest.borne - roomAt(rest.back, restStep) - excess - kick);
    if (least > room) continue;
    pair.pool(filled, rest);
    if (!pair.fill(least, kick > 0 ? least : room, room, TRIES_A_SPLIT)) continue;
    pair.split(filled, rest);
    filled.step = filledStep;
    rest.step = restStep;
    if (trades) slack -= loss;
    afterSplit?.(filled, rest);
    if (excess === 0) continue;
    overfull = overfull.filter((share) => share !== filled && share !== rest);
    if (spareOf(rest) < 0) overfull.push(rest);
    const allExcess = sum(overfull, excessOf);
    effort.ticks += 4 * overfull.length;
    if (allExcess >= leastExcess) continue;
    leastExcess = allExcess;
    until = Math.min(latest, Math.max(until, effort.ticks + ticks / 2));
  }
  return overfull.length === 0;
}

/** The room that two backs would lose by trading steps. */
function lossInTrade(one: Share, other: Share): Weight {
  const oneRoom = roomAt(one.back, other.step);
  const otherRoom = roomAt(other.back, one.step);
  if (oneRoom < 0 || otherRoom < 0) return Infinity;
  return roomAt(one.back, one.step) + roomAt(other.back, other.step) - oneRoom - otherRoom;
}
