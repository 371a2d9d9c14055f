import { mergeQuantities } from '#shared/collections.ts';
import { formatMoney } from '#shared/money/money.ts';
import { FOLK, type Folk, folk } from '#shared/treasury/covenfolk.ts';
import { craftCalled } from '#shared/treasury/crafts.ts';
import { capitalized, counted, fold, signed } from '#shared/words.ts';
import { debts as debtsTable } from '../../../document/schema.ts';
import { type FolkRow, readBasis, type StoredBasis } from '../../treasury/basis.ts';
import { changeTerms, saveFolk, saveRow } from '../../treasury/entries.ts';
import { type CovenfolkReading, type Reading, withoutUnsaid } from '../read/reading.ts';
import type { Importing } from './importing.ts';
import { pairOff } from './pair-off.ts';
import { differences, type ImportResult, leftOut } from './result.ts';

const showFact = (key: string, value: unknown): string =>
  ['pence', 'tithes', 'inflation', 'dailyPay'].includes(key)
    ? formatMoney(Number(value))
    : String(value ?? 'none');

/** Saves a row if it is new or differs, and says which. */
function settle<Row extends object>(
  { leaveOut }: Importing,
  name: string,
  known: Row | undefined,
  read: Partial<Row>,
  description: string,
  save: () => unknown,
): ImportResult {
  if (leaveOut.has(name)) return leftOut(name);
  const details = known
    ? differences(known, read, showFact).details.map((one) => one.replace(/^pence/, 'income'))
    : [description];
  if (details.length > 0) save();
  return {
    name,
    details,
    doubts: [],
    action: !known ? 'added' : details.length > 0 ? 'changed' : 'unchanged',
  };
}

const trade = ({ kind, craft = '' }: { kind: string; craft?: string }): string =>
  `${kind} ${craftCalled(craft) ?? fold(craft)}`;
const nameKey = ({ name }: { name?: string | null }): string => fold(name ?? '');

/** A namesake who has just come in has been numbered. */
const unnumbered = (one: CovenfolkReading | FolkRow): string =>
  'characterId' in one || one.onRoster ? nameKey(one).replace(/ \d+$/, '') : '';

function applyCovenfolk(importing: Importing, readings: CovenfolkReading[], rows: FolkRow[]): ImportResult[] {
  const { db } = importing;
  const roster = rows.filter(({ name }) => name !== null);
  const people = pairOff(readings, roster, [
    (one) => `${nameKey(one)} ${trade(one)}`,
    (one) => `${unnumbered(one)} ${trade(one)}`,
    nameKey,
    unnumbered,
  ]);
  const named = readings.flatMap(
    ({ name = '', kind, craft, score, rare, savesOn, points, onRoster }, index) => {
      const known = people[index];
      if (!known) return onRoster ? leftOut(name, `${name} is counted once their own file is imported.`) : [];
      const read: Partial<Folk> = withoutUnsaid({ kind, craft, score, rare, savesOn, points });
      return settle<FolkRow>(importing, name, known, read, '', () =>
        saveFolk(db, { ...known, ...read, id: undefined }),
      );
    },
  );
  const nameless = mergeQuantities(
    readings
      .filter(({ onRoster }, index) => !people[index] && !onRoster)
      .map((reading) => ({ ...reading, quantity: reading.count })),
    (one) => `${trade(one)} ${one.score} ${one.rare} ${one.savesOn} ${one.rowId}`,
  );
  const unlisted = Map.groupBy(new Set(roster).difference(new Set(people)), trade);
  const known = pairOff(
    nameless,
    rows.filter(({ name }) => name === null),
    [
      (one) => `${trade(one)} ${'id' in one ? one.id : one.rowId}`,
      (one) => `${trade(one)} ${one.score ?? null}`,
      trade,
    ],
  );
  const rest = nameless.map((reading, index) => {
    const { kind, quantity, craft = '', score, rare, savesOn, points, rowId } = reading;
    const { many } = FOLK[kind];
    const onRoster = rowId ? 0 : (unlisted.get(trade(reading))?.splice(0, quantity).length ?? 0);
    const among =
      onRoster > 0 &&
      importing.ask(
        `covenfolk ${trade(reading)}`,
        `The roster has ${counted(onRoster, kind, many)} already. Are they among these ${quantity}?`,
        [
          ['among', 'They are among them'],
          ['besides', 'They are besides'],
        ],
      ) === 'among';
    const count = among ? quantity - onRoster : quantity;
    const read: Partial<Folk> = withoutUnsaid({ count, score, rare, savesOn, points });
    const row = known[index];
    const description = `${counted(count, kind, many)}${typeof score === 'number' ? `, of score ${score}` : ''}`;
    return settle<FolkRow>(importing, capitalized(craft || many), row, read, description, () =>
      saveFolk(db, {
        ...folk({ kind, craft }),
        ...row,
        ...read,
        id: row?.id ?? undefined,
        characterId: null,
      }),
    );
  });
  return [...named, ...rest];
}

/** With the savings by magic, and the debts. One that is known already is left as payments have it. */
function applyTerms(
  importing: Importing,
  { terms, savings, debts }: Reading,
  basis: StoredBasis,
): ImportResult[] {
  const { db } = importing;
  const knownSavings = pairOff(savings, basis.magic, [nameKey]);
  const knownDebts = pairOff(debts, db.select().from(debtsTable).all(), [
    (one) => `${nameKey(one)} ${one.date}`,
  ]);
  return [
    ...terms.map((read) =>
      settle(importing, 'The terms of the accounts', basis.terms, read, '', () => changeTerms(db, read)),
    ),
    ...savings.map((read, index) =>
      settle(importing, read.name, knownSavings[index], read, 'Saving by magic', () =>
        saveRow(db, 'magic', { ...knownSavings[index], ...read }),
      ),
    ),
    ...debts.map((read, index) =>
      settle(importing, read.name, knownDebts[index], {}, `Debt of ${formatMoney(read.owed)}`, () =>
        db
          .insert(debtsTable)
          .values({ ...read, sundry: 0 })
          .run(),
      ),
    ),
  ];
}

/** Covenfolk, laboratories and income become what the file says. What it does not list stays. */
export function applyAccounts(importing: Importing, reading: Reading): ImportResult[] {
  const { covenfolk, labs, income, terms } = reading;
  if (covenfolk.length + labs.length + income.length + terms.length === 0) return [];
  const { db } = importing;
  const basis = readBasis(db);
  const [knownLabs, knownIncomes] = [
    pairOff(labs, basis.labs, [nameKey]),
    pairOff(income, basis.incomes, [nameKey]),
  ];
  return [
    ...applyCovenfolk(importing, covenfolk, basis.folk),
    ...applyTerms(importing, reading, basis),
    ...labs.map(({ name, upkeep, use, spare }, index) => {
      const [known, read] = [knownLabs[index], { upkeep, use, ...(spare !== undefined && { spare }) }];
      return settle(importing, name, known, read, `Laboratory, Upkeep ${signed(upkeep)}`, () =>
        saveRow(db, 'lab', { name, spare: false, ...known, ...read }),
      );
    }),
    ...income.map(({ name, pence: exact }, index) => {
      const [known, pence] = [knownIncomes[index], Math.round(exact)];
      return settle(importing, name, known, { pence }, `Income of ${formatMoney(pence)} a year`, () =>
        saveRow(db, 'income', { name, ...known, pence }),
      );
    }),
  ];
}
