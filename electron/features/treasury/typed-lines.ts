import * as input from '#shared/api/inputs.ts';
import { payment } from '#shared/api/money-inputs.ts';
import { parseCoins } from '#shared/loot/line.ts';
import type { LineReader } from '../../session/typed-line.ts';
import { borrowSilver, pay, receive } from './payments.ts';

const LINE =
  /^(?:(pay|paid|spend|spent|give|receive|received|get|got|borrow|borrowed) )?(.+?)(?: ((?:from|for|to|on) .+))?$/i;

/** "£5 from the abbot", "pay 12s for a mule", "borrow £20 from the bishop". */
export const readSilverLine: LineReader = (db, line) => {
  const [, verb = '', sum = '', rest = ''] = LINE.exec(line) ?? [];
  const coins = /[£\d]|shilling|penn|pence|pound/i.test(sum)
    ? parseCoins(sum.replace(/^(\d+) pounds?\b/i, '£$1'))
    : null;
  if (coins === null || (verb === '' && rest === '')) return null;
  return () => {
    const [pence, what] = [payment.parse(Math.round(coins)), input.line.parse(rest)];
    if (/^borrow/i.test(verb))
      return borrowSilver(db, { pence, from: input.name.parse(what.replace(/^from /i, '')) });
    const comesIn = verb ? /^(rec|g[eo]t)/i.test(verb) : /^from /i.test(what);
    return (comesIn ? receive : pay)(db, { pence, what });
  };
};
