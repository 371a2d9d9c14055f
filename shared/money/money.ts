import type { ItemFacts } from '../items/item.ts';
import { POUND, type Weight } from '../load/weight.ts';
import { Refusal } from '../refusal.ts';
import { readNumber } from '../typed/figures.ts';
import { counted, formatNumber } from '../words.ts';

const [SHILLING, POUND_OF_SILVER] = [12, 240];

/** A pound of silver is struck into 240 pennies. */
export const PENNY_WEIGHT: Weight = POUND / POUND_OF_SILVER;

/** Source: Covenants. The points of arms that £1 buys, and that £1 keeps for a year. */
const POINTS_TO_THE_POUND = { bought: 32, kept: 320 };

type Priced = Pick<ItemFacts, 'pricePence' | 'points'>;
type Rate = keyof typeof POINTS_TO_THE_POUND;

const costOfPoints = (points: number, rate: Rate): number =>
  (points * POUND_OF_SILVER) / POINTS_TO_THE_POUND[rate];
const pointsWorking = (points: number, rate: Rate): string =>
  `${counted(points, 'arms point')} at £1 for ${POINTS_TO_THE_POUND[rate]} = ${formatMoney(costOfPoints(points, rate))}`;

export const worthOf = ({ pricePence, points }: Priced): number =>
  pricePence ?? costOfPoints(points, 'bought');
export const worthWorking = ({ pricePence, points }: Priced): string =>
  pricePence === null && points > 0
    ? pointsWorking(points, 'bought')
    : `Its price: ${pricePence === null ? 'none entered' : formatMoney(pricePence)}`;

export const upkeepOf = (points: number): number => costOfPoints(points, 'kept');
export const upkeepWorking = (points: number): string => pointsWorking(points, 'kept');

/** Estimate: mending a thing costs a quarter of its worth. */
const OUTLAYS = { buy: { share: 1, words: '' }, repair: { share: 1 / 4, words: 'a quarter of ' } };
export type Outlay = keyof typeof OUTLAYS;

/** So many things, each of this worth in pence. */
export interface Bill {
  quantity: number;
  worth: number;
}

export const costOf = (outlay: Outlay, { quantity, worth }: Bill): number =>
  quantity * worth * OUTLAYS[outlay].share;
export const costWorking = (outlay: Outlay, bill: Bill): string =>
  `${formatNumber(bill.quantity)} × ${OUTLAYS[outlay].words}${formatMoney(bill.worth)} = ${formatMoney(costOf(outlay, bill))}`;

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
  if (/^\d+\/\d+$/.test(typed.trim()))
    throw new Refusal(
      `“${typed.trim()}” could be shillings and pence, or part of a penny. Type one such as 2s 6d or 1/2d.`,
    );
  const coins = /^(?:£\s*([\d.,¼½¾]+)(?:\s+|$))?(?:([\d.,¼½¾]+)\s*s\.?\s*)?(?:([\d.,/¼½¾]+)\s*d?\.?)?$/i.exec(
    typed.trim(),
  );
  const [pounds, shillings, pence] = [1, 2, 3].map((part) => readNumber(coins?.[part] ?? '0') ?? Number.NaN);
  const total = Number(pounds) * POUND_OF_SILVER + Number(shillings) * SHILLING + Number(pence);
  if (!coins?.[0] || Number.isNaN(total))
    throw new Refusal(`“${typed.trim()}” is not a price. Type one such as 6d, 3s or £1 2s 6d.`);
  return total;
}

/** So many pounds of silver, in pence. */
export const pounds = (count: number): number => count * POUND_OF_SILVER;
export const MOST_SILVER: number = pounds(1_000_000);
export const inPounds = (pence: number): number => pence / POUND_OF_SILVER;

/** A balance, which may be below nothing. */
export const formatBalance = (pence: number): string =>
  pence < 0 ? `−${formatMoney(-pence)}` : formatMoney(pence);

/** In the accounts, where a bare number is pounds. To the nearest penny. */
export function parsePounds(typed: string): number {
  const text = typed.trim().replace(/\s*(pounds?|lbs?)\b/i, '');
  return Math.round(parseMoney(/^[\d.,¼½¾]+( |$)(?![sd])/.test(text) ? `£${text}` : text));
}
