import type { ItemFacts } from '../item.ts';
import { Refusal } from '../refusal.ts';
import { readNumber } from '../typed.ts';
import { formatNumber } from '../words.ts';

const [SHILLING, POUND_OF_SILVER] = [12, 240];

/** Source: Covenants. 32 points of arms cost £1 to buy, and 320 cost £1 a year to keep. */
export const worthOf = ({ pricePence, points }: Pick<ItemFacts, 'pricePence' | 'points'>): number =>
  pricePence ?? (points * POUND_OF_SILVER) / 32;
export const upkeepOf = (points: number): number => (points * POUND_OF_SILVER) / 320;

/** Estimate: mending a thing costs a quarter of its worth. */
export const repairCostOf = (item: Pick<ItemFacts, 'pricePence' | 'points'>): number => worthOf(item) / 4;

/** To the nearest farthing: "£1 2s 6½d". */
export function formatMoney(exactPence: number): string {
  const total = Math.round(exactPence * 4) / 4;
  const [pounds, shillings, pence] = [
    Math.floor(total / POUND_OF_SILVER),
    Math.floor((total % POUND_OF_SILVER) / SHILLING),
    total % SHILLING,
  ];
  const farthings = ['', '¼', '½', '¾'][(pence % 1) * 4];
  const parts = [
    pounds > 0 && `£${formatNumber(pounds)}`,
    shillings > 0 && `${shillings}s`,
    pence > 0 && `${Math.floor(pence) || ''}${farthings}d`,
  ];
  return parts.filter(Boolean).join(' ') || '0d';
}

/** "£1 2s 6d", "3s", or a bare number of pence. */
export function parseMoney(typed: string): number {
  const coins = /^(?:£\s*([\d.,¼½¾]+)(?:\s+|$))?(?:([\d.,¼½¾]+)\s*s\.?\s*)?(?:([\d.,/¼½¾]+)\s*d?\.?)?$/i.exec(
    typed.trim(),
  );
  const [pounds, shillings, pence] = [1, 2, 3].map((part) => readNumber(coins?.[part] ?? '0') ?? Number.NaN);
  const total = Number(pounds) * POUND_OF_SILVER + Number(shillings) * SHILLING + Number(pence);
  if (!coins?.[0] || Number.isNaN(total))
    throw new Refusal(`“${typed.trim()}” is not a price. Type one such as 6d, 3s or £1 2s 6d.`);
  return total;
}
