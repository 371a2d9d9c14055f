import { describes } from '../characters/abilities.ts';
import type { CharacterFacts } from '../characters/character.ts';
import { sum } from '../collections.ts';
import type { KnownTotal } from '../total.ts';
import { fold, formatNumber } from '../words.ts';
import { COVENFOLK_KINDS, type CovenfolkKind } from './covenfolk-kinds.ts';
import { type Cost, craftCalled } from './crafts.ts';

/** Source: Covenants. Points in a Spring or Winter covenant, and in a Summer or Autumn one. */
export const FOLK = {
  magus: { many: 'magi', points: [5, 10] },
  noble: { many: 'nobles', points: [5, 10] },
  companion: { many: 'companions', points: [3, 5] },
  specialist: { many: 'specialists', points: [2, 3] },
  craftsman: { many: 'craftsmen', points: [2, 3] },
  grog: { many: 'grogs', points: [1, 2] },
  servant: { many: 'servants', points: [1, 2] },
  teamster: { many: 'teamsters', points: [1, 2] },
  laborer: { many: 'laborers', points: [1, 2] },
  dependent: { many: 'dependents', points: [1, 2] },
  horse: { many: 'horses', points: [1, 1] },
} as const;

/** So many inhabitants who are alike to the accounts. */
export interface Folk {
  kind: CovenfolkKind;
  count: number;
  craft: string;
  score: number | null;
  /** Each null leaves it to the rules. */
  rare: boolean | null;
  savesOn: Cost | null;
  /** Of one: 0 for whoever pays their own way, 3 or 2 for a frugal magus. */
  points: number | null;
}

export const folk = (known: Pick<Folk, 'kind'> & Partial<Folk>): Folk => ({
  count: 1,
  craft: '',
  score: null,
  rare: null,
  savesOn: null,
  points: null,
  ...known,
});

/** `age` is the covenant's own season of life, as a place in `SEASONS`. */
export const pointsEach = ({ kind, points }: Pick<Folk, 'kind' | 'points'>, age: number): number =>
  points ?? FOLK[kind].points[age === 1 || age === 2 ? 1 : 0];

export const pointsOf = (rows: readonly Folk[], age: number): number =>
  sum(rows, (row) => row.count * pointsEach(row, age));

export const countOf = (rows: readonly Folk[], kind: CovenfolkKind): number =>
  sum(rows, (row) => (row.kind === kind ? row.count : 0));

/**
 * How someone on the roster counts until the storyguide says otherwise. Rulings: a beast above Size 0 is a horse,
 * and a grog whose job is a kind of inhabitant or a craft is that.
 */
export function folkFor({
  role,
  title,
  size,
  abilities,
}: Pick<CharacterFacts, 'role' | 'title' | 'size' | 'abilities'>): Folk | null {
  if (role === 'cart' || role === 'beast')
    return role === 'beast' && size > 0 ? folk({ kind: 'horse' }) : null;
  if (role !== 'grog') return folk({ kind: role });
  const craft = craftCalled(title);
  if (!craft)
    return folk({ kind: COVENFOLK_KINDS.slice(3, -1).find((kind) => kind === fold(title)) ?? 'grog' });
  const score = abilities.find(({ name }) => describes(craft, name))?.score ?? null;
  return folk({ kind: craft === 'scribe' ? 'specialist' : 'craftsman', craft, score });
}

export interface Staff {
  needed: KnownTotal;
  lacking: number;
}

/** Source: Covenants. Magic may stand in for some servants. */
export function staffOf(
  rows: readonly Folk[],
  age: number,
  servantsSpared: number,
): Record<'servant' | 'teamster', Staff> {
  const served = pointsOf(
    rows.filter(({ kind }) => !['laborer', 'servant', 'teamster'].includes(kind)),
    age,
  );
  const servants = Math.max(0, Math.ceil(served / 5) - servantsSpared);
  const servantPoints =
    Math.max(servants, countOf(rows, 'servant')) * pointsEach(folk({ kind: 'servant' }), age);
  const laborers = countOf(rows, 'laborer');
  const teamsters = Math.max(0, Math.ceil((served + servantPoints - 2 * laborers) / 10));
  const staff = (kind: CovenfolkKind, value: number, working: string): Staff => ({
    needed: { value, working: `${working} = ${formatNumber(value)}` },
    lacking: Math.max(0, value - countOf(rows, kind)),
  });
  const spared = servantsSpared > 0 ? `, less ${servantsSpared} that magic stands in for` : '';
  return {
    servant: staff(
      'servant',
      servants,
      `2 for each 10 of ${formatNumber(served)} points, rounded up${spared}`,
    ),
    teamster: staff(
      'teamster',
      teamsters,
      `1 for each 10 of (${formatNumber(served)} points + ${formatNumber(servantPoints)} of servants − 2 × ${formatNumber(laborers)} laborers), rounded up`,
    ),
  };
}
