import { z } from 'zod';
import * as input from '#shared/api/inputs.ts';
import { payment, silver } from '#shared/api/money-inputs.ts';
import { COVENFOLK_KINDS } from '#shared/treasury/covenfolk-kinds.ts';
import { COSTS } from '#shared/treasury/crafts.ts';
import { MAGIC_SAVINGS } from '#shared/treasury/savings.ts';
import { command, nothing, query, router } from '../../session/procedures.ts';
import { keepsAccounts } from '../../store/silver.ts';
import { readBasis } from './basis.ts';
import { changeFolk, changeTerms, hireStaff, removeRow, saveFolk, saveRow } from './entries.ts';
import { borrowSilver, countSilver, forgiveDebt, pay, receive, repayDebt } from './payments.ts';
import { listClosedYears, readCashBook, readPurse } from './purse.ts';
import { readClosedYear } from './year-end.ts';

const { id, name, line, whole } = input;
const one = z.object({ id });
const row = z.object({ id: id.optional() });
const year = z.object({ year: z.int() });
const savesOn = z.enum(COSTS).nullable();
const sundry = input.entryInput.extend({ pence: payment, what: line });
const MOST_FOLK = 100_000;

export const treasuryRouter = router({
  kept: query(nothing, keepsAccounts),
  basis: query(nothing, readBasis),
  purse: query(nothing, readPurse),
  cashBook: query(year, readCashBook),
  closedYears: query(nothing, listClosedYears),
  closedYear: query(year, readClosedYear),

  receive: command(sundry, receive),
  pay: command(sundry, pay),
  borrow: command(z.object({ pence: payment, from: name }), borrowSilver),
  count: command(z.object({ pence: silver }), countSilver),
  repay: command(one, repayDebt),
  forgive: command(one, forgiveDebt),

  saveIncome: command(row.extend({ name, pence: silver }), (db, income) => saveRow(db, 'income', income)),
  saveLab: command(
    row.extend({
      name,
      upkeep: whole('Upkeep', -5, 30),
      use: z.enum(['none', 'light', 'typical', 'heavy']),
      spare: z.boolean(),
    }),
    (db, lab) => saveRow(db, 'lab', lab),
  ),
  saveMagic: command(
    row.extend({
      name,
      kind: z.enum(MAGIC_SAVINGS),
      amount: whole('That number', 1, 1000),
      craft: line,
      savesOn,
    }),
    (db, magic) => saveRow(db, 'magic', magic),
  ),
  saveFolk: command(
    row.extend({
      characterId: id.nullable(),
      kind: z.enum(COVENFOLK_KINDS),
      count: whole('A count', 0, MOST_FOLK),
      craft: line,
      score: whole('A score', 0, 30).nullable(),
      rare: z.boolean().nullable(),
      savesOn,
      points: whole('Points', 0, 100).nullable(),
    }),
    saveFolk,
  ),
  remove: command(one.extend({ list: z.enum(['income', 'lab', 'magic', 'folk']) }), removeRow),
  changeFolk: command(
    z.partialRecord(z.enum(COVENFOLK_KINDS), whole('A count', -MOST_FOLK, MOST_FOLK)),
    changeFolk,
  ),
  hireStaff: command(nothing, hireStaff),
  changeTerms: command(
    z
      .object({
        age: whole("The covenant's season", 0, 3),
        minorBoons: whole('The number of Boons', 0, 100),
        majorBoons: whole('The number of Boons', 0, 100),
        dailyPay: whole("Soldiers' pay in pence", 0, MOST_FOLK),
        inflation: silver,
        tithes: silver,
      })
      .partial(),
    changeTerms,
  ),
});
