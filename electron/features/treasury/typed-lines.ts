import * as input from '#shared/api/inputs.ts';
import { payment } from '#shared/api/money-inputs.ts';
import { parseCoins } from '#shared/loot/line.ts';
import type { LineReader } from '../../session/typed-line.ts';
import { borrowSilver, pay, receive } from './payments.ts';

const LINE =
  /^(?:(pay|paid|spend|spent|give|receive|received|get|got|borrow|borrowed) )?(.+?)(?: ((?:from|for|to|on) .+))?$/i;

interface SilverLine {
  way: 'pay' | 'receive' | 'borrow';
  /** Refuses a sum or words that are out of bounds, so it is called only as the command runs. */
  terms(): { pence: number; what: string };
}

/** "£5 from the abbot", "pay 12s for a mule", "borrow £20 from the bishop". */
export function parseSilverLine(line: string): SilverLine | null {
  const [, verb = '', sum = '', rest = ''] = LINE.exec(line) ?? [];
  const coins = /[£\d]|shilling|penn|pence|pound/i.test(sum)
    ? parseCoins(sum.replace(/^(\d+) pounds?\b/i, '£$1'))
    : null;
  if (coins === null || (verb === '' && rest === '')) return null;
  const comesIn = verb ? /^(rec|g[eo]t)/i.test(verb) : /^from /i.test(rest);
  return {
    way: /^borrow/i.test(verb) ? 'borrow' : comesIn ? 'receive' : 'pay',
    terms: () => ({ pence: payment.parse(Math.round(coins)), what: input.line.parse(rest) }),
  };
}

export const readSilverLine: LineReader = (db, line) => {
  const typed = parseSilverLine(line);
  if (!typed) return null;
  return () => {
    const { pence, what } = typed.terms();
    if (typed.way === 'borrow')
      return borrowSilver(db, { pence, from: input.name.parse(what.replace(/^from /i, '')) });
    return (typed.way === 'receive' ? receive : pay)(db, { pence, what });
  };
};
