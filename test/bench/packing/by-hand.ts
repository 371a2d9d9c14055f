import type { Counts, Packing, PackingProblem } from '#shared/packing/problem.ts';

/** The peer: the heaviest thing first, to whoever it leaves least encumbered. Pins, ranks and worth are not modelled. */
export function shareByHand({ carriers, things }: PackingProblem): Packing {
  const backs = carriers.map((carrier) => ({ ...carrier, borne: 0, counts: {} as Counts }));
  const leftBehind: Counts = {};
  for (const thing of things.toSorted((a, b) => b.load - a.load)) {
    let left = thing.count;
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
  }
  const loads = Object.fromEntries(backs.map((back) => [back.id, back.counts]));
  return { loads, leftBehind, proven: false };
}
