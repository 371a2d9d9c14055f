import type { Weight } from '../load/weight.ts';
import type { Effort } from './effort.ts';
import { type Back, capOn, type Kind, roomAt, type Task } from './task.ts';

/** A kind being poured, in whole units. */
interface Source {
  kind: Kind;
  size: number;
  /** The last search to reach it. */
  seen: number;
}

/** A back being poured onto. */
interface Vessel {
  back: Back;
  room: Weight;
  spare: number;
  poured: Map<Source, number>;
  seen: number;
}

/**
 * Pours the things onto the backs as if they were liquid, counted in whole `unit`s, though only onto backs that
 * may take them and have room for one at their step. If they will not all go, it returns the kinds that crowd
 * each other out (the minimum cut of the flow); otherwise none.
 */
export function bottleneck(task: Task, steps: readonly number[], unit: Weight, effort: Effort): Kind[] {
  const vessels = task.backs.map((back): Vessel => {
    const room = Math.max(0, roomAt(back, steps[back.index] ?? 0));
    return { back, room, spare: Math.floor(room / unit), poured: new Map(), seen: 0 };
  });
  const sources = task.kinds
    .filter(({ load }) => load >= unit)
    .sort((a, b) => Number(b.limited) - Number(a.limited))
    .map((kind): Source => ({ kind, size: Math.floor(kind.load / unit), seen: 0 }));
  let search = 0;

  const add = ({ poured }: Vessel, source: Source, amount: number): void => {
    const total = (poured.get(source) ?? 0) + amount;
    if (total === 0) poured.delete(source);
    else poured.set(source, total);
    effort.ticks += 10;
  };
  const openTo = ({ back, room, poured }: Vessel, source: Source): number => {
    const most = Math.min(capOn(source.kind, back), Math.floor(room / source.kind.load));
    return most && most * source.size - (poured.get(source) ?? 0);
  };

  /** Pours up to `most` into spare room, and then into room made by pouring other kinds elsewhere. */
  const pour = (source: Source, most: number): number => {
    source.seen = search;
    effort.ticks += 3 * vessels.length;
    let left = most;
    for (const vessel of vessels) {
      const amount = vessel.spare && Math.min(left, vessel.spare, openTo(vessel, source));
      if (amount === 0) continue;
      add(vessel, source, amount);
      vessel.spare -= amount;
      left -= amount;
      if (left === 0) return most;
    }
    for (const vessel of vessels) {
      if (vessel.seen === search || openTo(vessel, source) === 0) continue;
      vessel.seen = search;
      for (const [other, there] of vessel.poured) {
        const wanted = other.seen === search ? 0 : Math.min(left, there, openTo(vessel, source));
        const amount = wanted && pour(other, wanted);
        if (amount === 0) continue;
        add(vessel, other, -amount);
        add(vessel, source, amount);
        left -= amount;
        if (left === 0) return most;
      }
    }
    return most - left;
  };

  for (const source of sources) {
    for (let left = source.size * source.kind.count; left > 0; ) {
      search++;
      const amount = pour(source, left);
      if (amount === 0) return sources.filter(({ seen }) => seen === search).map(({ kind }) => kind);
      left -= amount;
    }
  }
  return [];
}
