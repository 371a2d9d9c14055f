import { sum } from '../collections.ts';
import { ARTS, type Art } from '../magic/arts.ts';
import { counted } from '../words.ts';
import { pawnsForRitual } from './pawns.ts';

export const WAGE_RULES = ['none', 'wage', 'shares'] as const;

/** What the covenant's charter says of vis. */
export interface Charter {
  rule: (typeof WAGE_RULES)[number];
  /** A fixed wage, in pawns a year. */
  wage: number;
  /** Pawns that the covenant keeps for its needs before there are shares. */
  kept: number;
  aegisLevel: number | null;
}

export const NO_CHARTER: Charter = { rule: 'none', wage: 0, kept: 0, aegisLevel: null };

export type PawnsByArt = Partial<Record<Art, number>>;

export const totalPawns = (pawns: PawnsByArt): number => sum(Object.values(pawns), (count) => count);

/** A ritual's pawns from its two Arts, the more plentiful first. It gives fewer than asked when both run out. */
export function splitBetween(arts: readonly Art[], pawns: number, stock: PawnsByArt): PawnsByArt {
  const split: PawnsByArt = {};
  for (const art of arts.toSorted((a, b) => (stock[b] ?? 0) - (stock[a] ?? 0))) {
    const taken = Math.min(pawns - totalPawns(split), stock[art] ?? 0);
    if (taken > 0) split[art] = taken;
  }
  return split;
}

export const AEGIS_ARTS: readonly Art[] = ['Vim', 'Rego'];

export interface WageProposal {
  /** One for each magus. */
  pay: PawnsByArt[];
  each: number;
  working: string[];
}

/**
 * Rulings: whole pawns only, and the remainder stays with the covenant; the Aegis comes first until it is paid for; if a
 * fixed wage cannot be met, all get the same lesser sum. Pawns are dealt in turn from whichever Art is most plentiful.
 */
export function proposePay(
  charter: Charter,
  stock: PawnsByArt,
  magi: number,
  aegisDue: boolean,
): WageProposal {
  const left = { ...stock };
  const working = [`The stores hold ${counted(totalPawns(left), 'pawn')} outside the reserve.`];
  if (aegisDue && charter.aegisLevel) {
    const aegis = splitBetween(AEGIS_ARTS, pawnsForRitual(charter.aegisLevel).value, left);
    for (const art of AEGIS_ARTS) left[art] = (left[art] ?? 0) - (aegis[art] ?? 0);
    if (totalPawns(aegis) > 0) working.push(`The Aegis needs ${totalPawns(aegis)} of them.`);
  }
  const kept = charter.rule === 'shares' ? charter.kept : 0;
  if (kept > 0) working.push(`The covenant keeps ${kept} for its needs.`);
  const free = Math.max(0, totalPawns(left) - kept);
  const share = magi > 0 ? Math.floor(free / magi) : 0;
  const each = { none: 0, wage: Math.min(charter.wage, share), shares: share }[charter.rule];
  const among = `${free} among ${counted(magi, 'magus', 'magi')} is ${share} each`;
  working.push(
    {
      none: 'The charter sets no wage.',
      wage: `The wage is ${counted(charter.wage, 'pawn')}${each < charter.wage ? `, but ${among}` : ''}.`,
      shares: `${among}.`,
    }[charter.rule],
  );

  const drawn = drawPlentiful(left, each * magi);
  let dealt = 0;
  const pay = Array.from({ length: magi }, (): PawnsByArt => ({}));
  for (const art of ARTS) {
    const pawns = drawn[art] ?? 0;
    for (const [magus, purse] of pay.entries()) {
      const odd = (magus - (dealt % magi) + magi) % magi < pawns % magi;
      const count = Math.floor(pawns / magi) + Number(odd);
      if (count > 0) purse[art] = count;
    }
    dealt += pawns;
  }
  return { pay, each, working };
}

/** Levels the tallest heaps, so that scarce Arts are the last to go. */
function drawPlentiful(stock: PawnsByArt, pawns: number): PawnsByArt {
  const above = (level: number): number => sum(ARTS, (art) => Math.max(0, (stock[art] ?? 0) - level));
  let [level, high] = [0, totalPawns(stock)];
  while (level < high) {
    const middle = Math.floor((level + high) / 2);
    if (above(middle) > pawns) level = middle + 1;
    else high = middle;
  }
  let odd = pawns - above(level);
  const drawn: PawnsByArt = {};
  // Forms are worth less than Techniques, so the odd pawns are theirs.
  for (const art of ARTS.toReversed()) {
    const over = (stock[art] ?? 0) - level;
    if (over >= 0) drawn[art] = over + Number(odd-- > 0);
  }
  return drawn;
}

export const amountsOf = (pawns: PawnsByArt): { art: Art; pawns: number }[] =>
  ARTS.map((art) => ({ art, pawns: pawns[art] ?? 0 })).filter((amount) => amount.pawns > 0);
