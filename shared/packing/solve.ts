import type { Counts, Loads, Packing, PackingProblem } from './problem.ts';

/** Pins first, then the heaviest thing to whoever it leaves least encumbered. */
export function solve({ carriers, things }: PackingProblem): Packing {
  const backs = carriers.map((carrier) => ({ ...carrier, borne: 0, counts: {} as Counts }));
  const leftBehind: Counts = {};
  for (const thing of things) {
    leftBehind[thing.id] = thing.count;
    for (const back of backs) {
      const pinned = thing.pins?.[back.id] ?? 0;
      if (pinned === 0) continue;
      back.counts[thing.id] = pinned;
      back.borne += pinned * thing.load;
      leftBehind[thing.id] = (leftBehind[thing.id] ?? 0) - pinned;
    }
  }
  for (const thing of things.toSorted(
    (a, b) => Number(a.cargo ?? 0) - Number(b.cargo ?? 0) || b.load - a.load,
  )) {
    let left = leftBehind[thing.id] ?? 0;
    for (; left > 0; left--) {
      const [best] = backs
        .filter((back) => thing.only?.includes(back.id) ?? true)
        .filter((back) => (back.counts[thing.id] ?? 0) < (thing.maxEach ?? Infinity))
        .map((back) => ({ back, step: back.rooms.findIndex((room) => back.borne + thing.load <= room) }))
        .filter(({ step }) => step >= 0)
        .sort((a, b) => a.step - b.step);
      if (!best) break;
      best.back.counts[thing.id] = (best.back.counts[thing.id] ?? 0) + 1;
      best.back.borne += thing.load;
    }
    if (left > 0) leftBehind[thing.id] = left;
    else delete leftBehind[thing.id];
  }
  const loads: Loads = Object.fromEntries(backs.map((back) => [back.id, back.counts]));
  return { loads, leftBehind, proven: false };
}
