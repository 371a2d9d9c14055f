import { z } from 'zod';
import { formatMoney, MOST_SILVER } from '../money/money.ts';

const sumFrom = (least: number): z.ZodInt => {
  const error = `A sum must be from ${formatMoney(least)} to ${formatMoney(MOST_SILVER)}, in whole pennies.`;
  return z.int({ error }).min(least, { error }).max(MOST_SILVER, { error });
};

/** Each in pence. */
export const silver = sumFrom(0);
export const payment = sumFrom(1);
