import { sum } from '../collections.ts';
import { formatMoney, pounds } from '../money/money.ts';
import { capitalized, counted, fold } from '../words.ts';
import { countOf, type Folk } from './covenfolk.ts';
import { type Cost, CRAFT_LIMITS, costSavedBy, craftCalled, craftsmanSaves, isRareOn } from './crafts.ts';

export const MAGIC_SAVINGS = ['device', 'ritual', 'servants'] as const;

/** A device that does a craft's work, a yearly ritual, or magic that stands in for servants. */
export interface MagicSaving {
  name: string;
  kind: (typeof MAGIC_SAVINGS)[number];
  /** Magnitudes, or the servants spared. */
  amount: number;
  craft: string;
  savesOn: Cost | null;
}

export const servantsSparedBy = (magic: readonly MagicSaving[]): number =>
  sum(magic, ({ kind, amount }) => (kind === 'servants' ? amount : 0));

export const costOf = ({ craft, savesOn }: Pick<Folk, 'craft' | 'savesOn'>): Cost | null =>
  savesOn ?? costSavedBy(craft);

/** In pence a year, before its craft's limit. One with no score entered counts as 0. */
export function savedByCraftsmen(row: Folk): number {
  const cost = costOf(row);
  return cost === null ? 0 : pounds(row.count * craftsmanSaves(row.score ?? 0, row.rare ?? isRareOn(cost)));
}

/** Source: Covenants. In pounds a magnitude. */
const MAGIC_RATES = { device: 1, ritual: 5, servants: 0 };

/** Rulings: a craft's limit rounds down to the pound, but the laborers' half does not; no line falls below nothing. */
export function savingOn(
  cost: Cost,
  pence: number,
  rows: readonly Folk[],
  magic: readonly MagicSaving[],
): { saving: number; savingWorking: string[] } {
  const limited = (who: string, amount: number, limit: number): { value: number; words: string } => ({
    value: Math.min(amount, limit),
    words: `${who}: ${formatMoney(amount)}${amount > limit ? `, held to the limit of ${formatMoney(limit)}` : ''}`,
  });
  const spells = magic
    .filter((one) => costOf(one) === cost)
    .map((one) => ({ ...one, saves: pounds(one.amount * MAGIC_RATES[one.kind]) }));
  const crafts = [
    ...rows
      .filter((row) => costOf(row) === cost)
      .map((row) => ({ craft: row.craft, saves: savedByCraftsmen(row) })),
    ...spells
      .filter(({ kind }) => kind === 'device')
      .map(({ craft, name, saves }) => ({ craft: craft || name, saves })),
  ];
  const limit = pounds(Math.floor((pence * CRAFT_LIMITS[cost]) / pounds(100)));
  const laborers = cost === 'Provisions' ? countOf(rows, 'laborer') : 0;
  const parts = [
    ...(laborers > 0 ? [limited(counted(laborers, 'laborer'), pounds(laborers), pence / 2)] : []),
    ...[...Map.groupBy(crafts, ({ craft }) => craftCalled(craft) ?? fold(craft))].map(([craft, those]) =>
      limited(
        capitalized(craft || 'craftsmen'),
        sum(those, ({ saves }) => saves),
        limit,
      ),
    ),
    ...spells.filter(({ kind }) => kind === 'ritual').map(({ name, saves }) => limited(name, saves, pence)),
  ];
  const total = sum(parts, ({ value }) => value);
  return {
    saving: Math.min(total, pence),
    savingWorking: [
      ...parts.map(({ words }) => words),
      ...(total > pence ? ['No more is saved than it costs.'] : []),
    ],
  };
}
