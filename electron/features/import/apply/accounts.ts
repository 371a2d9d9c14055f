import { mergeQuantities } from '#shared/collections.ts';
import { formatMoney } from '#shared/money/money.ts';
import { FOLK, type Folk, folk } from '#shared/treasury/covenfolk.ts';
import { craftCalled } from '#shared/treasury/crafts.ts';
import { capitalized, counted, fold, signed } from '#shared/words.ts';
import { type FolkRow, readBasis } from '../../treasury/basis.ts';
import { saveFolk, saveRow } from '../../treasury/entries.ts';
import { type CovenfolkReading, type Reading, withoutUnsaid } from '../read/reading.ts';
import type { Importing } from './importing.ts';
import { pairOff } from './pair-off.ts';
import { differences, type ImportResult, leftOut } from './result.ts';

const showFact = (key: string, value: unknown): string =>
  key === 'pence' ? formatMoney(Number(value)) : String(value ?? 'none');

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

function applyCovenfolk(importing: Importing, readings: CovenfolkReading[], rows: FolkRow[]): ImportResult[] {
  const { db } = importing;
  const roster = rows.filter(({ name }) => name !== null);
  const people = pairOff(readings, roster, [nameKey]);
  const named = readings.flatMap(({ name = '', kind, craft, score, rare }, index) => {
    const known = people[index];
    if (!known) return [];
    const read: Partial<Folk> = withoutUnsaid({ kind, craft, score, rare });
    return settle<FolkRow>(importing, name, known, read, '', () =>
      saveFolk(db, { ...known, ...read, id: undefined }),
    );
  });
  const nameless = mergeQuantities(
    readings.filter((_, index) => !people[index]).map((reading) => ({ ...reading, quantity: reading.count })),
    (one) => `${trade(one)} ${one.score} ${one.rare}`,
  );
  const unlisted = Map.groupBy(new Set(roster).difference(new Set(people)), trade);
  const known = pairOff(
    nameless,
    rows.filter(({ name }) => name === null),
    [(one) => `${trade(one)} ${one.score ?? null}`, trade],
  );
  const rest = nameless.map((reading, index) => {
    const { kind, quantity, craft = '', score, rare } = reading;
    const { many } = FOLK[kind];
    const onRoster = unlisted.get(trade(reading))?.splice(0, quantity).length ?? 0;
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
    const read: Partial<Folk> = withoutUnsaid({ count, score, rare });
    const row = known[index];
    const description = `${counted(count, kind, many)}${score === undefined ? '' : `, of score ${score}`}`;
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

/** Covenfolk, laboratories and income become what the file says. What it does not list stays. */
export function applyAccounts(importing: Importing, { covenfolk, labs, income }: Reading): ImportResult[] {
  if (covenfolk.length + labs.length + income.length === 0) return [];
  const { db } = importing;
  const basis = readBasis(db);
  const [knownLabs, knownIncomes] = [
    pairOff(labs, basis.labs, [nameKey]),
    pairOff(income, basis.incomes, [nameKey]),
  ];
  return [
    ...applyCovenfolk(importing, covenfolk, basis.folk),
    ...labs.map(({ name, upkeep, use }, index) => {
      const [known, read] = [
        knownLabs[index],
        { upkeep, use: use === 'standard' ? ('typical' as const) : use },
      ];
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
