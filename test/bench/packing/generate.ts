import { sum } from '#shared/collections.ts';
import { toPounds } from '#shared/load/weight.ts';
import { Effort } from '#shared/packing/effort.ts';
import { type ProblemFile, problemOf } from './problem-file.ts';

type Range = [least: number, most: number];

interface Family {
  problems: number;
  carriers: Range;
  /** The Load to share, in hundredths of all that the carriers could take. */
  fullness: Range;
  /** The hundredths of it that are lumps of cargo; food makes up the rest. */
  lumps: number;
  lumpLb: Range;
  /** The hundredths of the lumps that only a few may carry. Above zero, ceilings and `maxEach` come too. */
  kept: number;
  /** The Load of finds besides, in hundredths of all that the carriers could take. With finds, everything has a worth. */
  finds?: Range;
}

const FAMILIES = {
  party: { problems: 12, carriers: [4, 12], fullness: [15, 55], lumps: 10, lumpLb: [3, 20], kept: 0 },
  loot: { problems: 12, carriers: [6, 16], fullness: [40, 90], lumps: 100, lumpLb: [10, 75], kept: 0 },
  rules: { problems: 12, carriers: [8, 24], fullness: [25, 70], lumps: 45, lumpLb: [3, 55], kept: 50 },
  overload: { problems: 6, carriers: [5, 20], fullness: [98, 125], lumps: 60, lumpLb: [5, 70], kept: 15 },
  caravan: { problems: 6, carriers: [28, 60], fullness: [25, 60], lumps: 45, lumpLb: [3, 60], kept: 10 },
  haul: {
    problems: 8,
    carriers: [4, 16],
    fullness: [10, 40],
    lumps: 10,
    lumpLb: [3, 20],
    kept: 0,
    finds: [90, 250],
  },
  hoard: {
    problems: 6,
    carriers: [8, 30],
    fullness: [15, 50],
    lumps: 45,
    lumpLb: [3, 55],
    kept: 40,
    finds: [70, 180],
  },
  host: { problems: 2, carriers: [400, 400], fullness: [30, 60], lumps: 50, lumpLb: [3, 60], kept: 10 },
} satisfies Record<string, Family>;
export type FamilyName = keyof typeof FAMILIES;

const CAMP_GEAR: [id: string, lb: number, count: number, spread?: true][] = [
  ['waterskin', 7, 2],
  ['utensils', 1.5, 2],
  ['blanket', 3.5, 2],
  ['tarp', 14, 2],
  ['sack', 0.5, 4],
  ['pots', 14, 1],
  ['hook', 4, 2, true],
  ['lantern', 1.5, 2, true],
  ['oil', 1.25, 3, true],
  ['saw', 2.5, 1],
];

const RATION_WORTH = 2000;
const FIND_LB: Range[] = [
  [0.5, 5],
  [5, 40],
  [20, 80],
  [60, 150],
];

/** An even seed gives weights in quarter pounds, and an odd one weights to a thousandth. */
export function generate(name: FamilyName, seed: number): ProblemFile {
  const family: Family = FAMILIES[name];
  const luck = new Effort(seed * 1009 + name.charCodeAt(0));
  const between = ([least, most]: Range): number => least + luck.below(most - least + 1);
  const parts = seed % 2 === 0 ? 4 : 1000;
  const pounds = ([least, most]: Range): number =>
    between([Math.ceil(least * parts), Math.ceil(most * parts)]) / parts;
  const about = (lb: number): number => (parts === 4 ? lb : pounds([lb * 0.9, lb * 1.1]));

  const carriers = Array.from({ length: between(family.carriers) }, (_, index) => ({
    ...(luck.below(8) === 0
      ? { id: `beast-${index}`, strength: between([3, 6]), ownLb: pounds([14, 28]) }
      : {
          id: `grog-${index}`,
          strength: between([-1, 3]),
          ownLb: luck.below(2) ? 7 * between([4, 12]) : pounds([28, 90]),
        }),
    maxEncumbrance: family.kept > 0 && luck.below(7) === 0 ? between([1, 3]) : undefined,
  }));
  const rooms = problemOf({ name, carriers, items: [] }).carriers.map(({ rooms }) => rooms.at(-1) ?? 0);
  const partOfRoom = (hundredths: Range): number =>
    (toPounds(sum(rooms, (room) => room)) * between(hundredths)) / 100;
  const totalLb = partOfRoom(family.fullness);
  const camps = Math.ceil(carriers.length / 16);
  const items: ProblemFile['items'] = CAMP_GEAR.map(([id, lb, count, spread]) => ({
    id,
    lb: about(lb),
    count: count * camps,
    maxEach: spread && family.kept > 0 ? 1 : undefined,
  }));
  const lacking = (): number => totalLb - sum(items, ({ lb, count }) => lb * count);

  const foodLb = lacking() * (1 - family.lumps / 100);
  while (lacking() > Math.max(0, foodLb)) {
    const few = Array.from({ length: between([2, 6]) }, () => luck.pick(carriers)?.id ?? '');
    items.push({
      id: `cargo-${items.length}`,
      lb: pounds(family.lumpLb),
      count: between([1, Math.max(2, Math.ceil(camps / 3))]),
      only: luck.below(100) < family.kept ? [...new Set(few)] : undefined,
    });
  }
  const rations = Math.max(1, Math.round(lacking() / 2));
  const maxEach =
    family.kept > 0 ? Math.ceil((rations * between([15, 30])) / 10 / carriers.length) : undefined;
  items.push({ id: 'ration', lb: about(2), count: rations, maxEach });

  if (family.finds) {
    for (const item of items) item.worth = item.id === 'ration' ? RATION_WORTH : between([1, 12]);
    for (let findsLb = partOfRoom(family.finds); findsLb > 0; ) {
      const lb = pounds(luck.pick(FIND_LB) ?? [1, 1]);
      const count = luck.pick([1, 1, 1, 2, 4]) ?? 1;
      // Half are silver or near it, which makes many choices almost as good as the best.
      const worth = Math.ceil(lb * between(luck.oneIn(2) ? [220, 260] : [10, 600]));
      items.push({ id: `find-${items.length}`, lb, count, worth });
      findsLb -= lb * count;
    }
  }
  return { name: `${name}-${seed}`, carriers, items };
}

export const generateAll = (firstSeed: number, sets: number): ProblemFile[] =>
  (Object.keys(FAMILIES) as FamilyName[]).flatMap((name) =>
    Array.from({ length: FAMILIES[name].problems * sets }, (_, index) => generate(name, firstSeed + index)),
  );
