import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fromPounds } from '#shared/load/weight.ts';
import { packingCarrier } from '#shared/packing/carrier.ts';
import type { PackingProblem } from '#shared/packing/problem.ts';

/** A problem in pounds. `strength` is effective Strength, and `ownLb` what the carrier already bears. */
export interface ProblemFile {
  name: string;
  carriers: { id: string; strength: number; ownLb: number; maxEncumbrance?: number }[];
  items: { id: string; lb: number; count: number; maxEach?: number; only?: string[]; worth?: number }[];
  /** The best plan known. The profile is null when it cannot all be carried. */
  best?: { profile?: number[] | null; proven?: boolean; leftLb?: number; leftWorth?: number };
}

export function readProblems(path: string): ProblemFile[] {
  if (!statSync(path).isDirectory()) return [JSON.parse(readFileSync(path, 'utf8'))];
  return readdirSync(path)
    .filter((name) => name.endsWith('.json'))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .flatMap((name) => readProblems(join(path, name)));
}

export const problemOf = ({ carriers, items }: ProblemFile): PackingProblem => ({
  carriers: carriers.map(({ id, strength, ownLb, maxEncumbrance }) =>
    packingCarrier(id, { strength, fourFooted: false, greatBearer: false }, fromPounds(ownLb), {
      ceiling: maxEncumbrance ?? null,
      loadFirst: false,
      beast: id.startsWith('beast'),
    }),
  ),
  things: items.map(({ id, lb, count, maxEach, only, worth }) => ({
    id,
    load: fromPounds(lb),
    count,
    maxEach,
    only,
    worth,
  })),
});
