import { sum } from '#shared/collections.ts';
import { beats, type Result } from './measure.ts';

export interface Row {
  name: string;
  carriers: number;
  ours: Result | null;
  ms: number;
  byHand: Result | null;
  /** Absent when HiGHS was not run. */
  highs?: { result: Result | null; ms: number };
  /** What the problem's file says is best. */
  recorded: Result | null;
}

const FRAME_MS = 16;

const rivalsOf = ({ ours, byHand, highs, recorded }: Row): (Result | null)[] => [
  ours,
  byHand,
  highs?.result ?? null,
  recorded,
];
const isBest = (row: Row, result: Result | null): boolean =>
  !rivalsOf(row).some((rival) => beats(rival, result));

function describe(result: Result | null): string {
  if (!result) return 'no plan';
  const left = result.leftWorth > 0 ? `${result.leftWorth} in worth` : `${result.leftLb} lb`;
  const plan = result.leftLb > 0 ? `leaves ${left}` : result.profile.join(' ');
  return plan + (result.proven ? ' proven' : '');
}

export const describeRow = (row: Row): string =>
  [
    row.name.padEnd(14),
    String(row.carriers).padStart(3),
    describe(row.ours).padEnd(28),
    `${row.ms.toFixed(2)} ms`.padStart(10),
    row.highs
      ? `HiGHS ${describe(row.highs.result).padEnd(28)} ${row.highs.ms.toFixed(0).padStart(6)} ms`
      : '',
    isBest(row, row.ours) ? '' : 'NOT THE BEST',
  ].join('  ');

/** HiGHS may go on improving a haul for minutes, and is counted as taking no longer than this. */
const MOST_HAUL_MS = 2000;

function speedLine(problems: string, speedUps: number[]): string[] {
  if (speedUps.length === 0) return [];
  const mean = Math.exp(sum(speedUps, Math.log) / speedUps.length);
  return [
    `Times as fast as HiGHS ${problems}: geometric mean ${mean.toFixed(0)}, least ${Math.min(...speedUps).toFixed(0)}`,
  ];
}

export function summaryOf(rows: readonly Row[]): string[] {
  const share = <T>(among: readonly T[], holds: (one: T) => boolean): string =>
    `${among.filter(holds).length} of ${among.length}`;
  const slowest = (among: readonly Row[]): string =>
    `${Math.max(0, ...among.map(({ ms }) => ms)).toFixed(1)} ms`;
  const small = rows.filter(({ carriers }) => carriers <= 16);
  const lines = [
    `Best known plan: ${share(rows, (row) => isBest(row, row.ours))}`,
    `Best known plan by hand: ${share(rows, (row) => isBest(row, row.byHand))}`,
    `Proven: ${share(rows, ({ ours }) => ours?.proven === true)}`,
    `Proven wrongly: ${share(rows, (row) => row.ours?.proven === true && !isBest(row, row.ours))}`,
    `Up to 16 carriers, within a frame: ${share(small, ({ ms }) => ms <= FRAME_MS)}, slowest ${slowest(small)}`,
    `Slowest of all: ${slowest(rows)}`,
  ];
  const raced = rows.flatMap(({ highs, ...row }) => (highs ? [{ ...row, highs }] : []));
  if (raced.length === 0) return lines;
  const provable = raced.filter(({ highs }) => highs.result?.proven);
  return [
    ...lines,
    `Best known plan by HiGHS: ${share(raced, (row) => isBest(row, row.highs.result))}`,
    `Proven, of those that HiGHS proves: ${share(provable, ({ ours }) => ours?.proven === true)}`,
    ...speedLine(
      'with no worth',
      raced.filter(({ ours }) => !ours?.leftWorth).map(({ ms, highs }) => highs.ms / ms),
    ),
    ...speedLine(
      'on hauls',
      raced
        .filter(({ ours }) => ours?.leftWorth)
        .map(({ ms, highs }) => Math.min(highs.ms, MOST_HAUL_MS) / ms),
    ),
  ];
}
