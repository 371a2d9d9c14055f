import { type AccountBasis, accountsOf, nextInflation } from './accounts.ts';
import { countOf, type Folk, folk } from './covenfolk.ts';
import { COVENFOLK_KINDS, type CovenfolkKind } from './covenfolk-kinds.ts';

const YEARS_AHEAD = 10;

interface Purse {
  /** Less what is owed. */
  silver: number;
  /** So far this year, and in all last year; that is null in the first. */
  sundries: number;
  spentLastYear: number | null;
}

/** The silver at the end of this year and of those after it, with nothing changing but inflation, and no more sundries. */
export function forecastOf(basis: AccountBasis, { silver, sundries, spentLastYear }: Purse): number[] {
  const { income, expenditure } = accountsOf(basis);
  let [left, inflation, before] = [silver, basis.terms.inflation, spentLastYear];
  return Array.from({ length: YEARS_AHEAD }, (_, year) => {
    const charged = Math.round(expenditure - basis.terms.inflation + inflation);
    const spent = charged + (year === 0 ? sundries : 0);
    left += income - charged;
    inflation = nextInflation(inflation, spent, before);
    before = spent;
    return left;
  });
}

/** How many more of each kind, or fewer. */
export type FolkChanges = Partial<Record<CovenfolkKind, number>>;

const changed = (basis: AccountBasis, changes: FolkChanges): AccountBasis => ({
  ...basis,
  folk: [
    ...basis.folk,
    ...COVENFOLK_KINDS.map(
      (kind): Folk => folk({ kind, count: Math.max(changes[kind] ?? 0, -countOf(basis.folk, kind)) }),
    ),
  ],
});

/** The covenant with these changes, and if asked with the servants and teamsters that they add to what is lacking. */
export function whatIf(
  basis: AccountBasis,
  wanted: FolkChanges,
  withStaff: boolean,
): { basis: AccountBasis; changes: FolkChanges } {
  if (!withStaff) return { basis: changed(basis, wanted), changes: wanted };
  const [now, then] = [accountsOf(basis).staff, accountsOf(changed(basis, wanted)).staff];
  const changes = { ...wanted };
  for (const kind of ['servant', 'teamster'] as const)
    changes[kind] ??= Math.max(0, then[kind].lacking - now[kind].lacking);
  return { basis: changed(basis, changes), changes };
}
