import { expect } from 'vitest';
import { COIN_KEY } from '#shared/items/item.ts';
import { recordsOf } from '../../support/covenant.ts';

export async function commands({ api, upTo, pick, chance, everyone }) {
  const { date } = (await api.covenant.status()).open.settings;
  const [{ volumes }, copies] = [await api.library.list(), await api.seasons.copies()];
  const serving = everyone.filter(({ status }) => status === 'active');
  const someone = () =>
    (pick(serving.filter(({ role }) => role === 'magus' && chance(0.8))) ?? pick(everyone)).id;
  const volume = pick(volumes.filter(({ texts }) => texts.length > 0));
  const whose = pick(['own', 'covenant']);
  const activities = [
    { kind: 'read', itemId: volume?.id, work: volume?.texts[0].work },
    { kind: 'study', art: pick(['Vim', 'Creo', 'Perdo']), whose },
    { kind: 'extract', whose },
    { kind: 'other', words: 'sulks' },
    null,
  ];
  const start = () =>
    api.seasons.startCopy({
      characterId: someone(),
      itemId: volume?.id,
      quick: chance(0.5),
      kept: chance(0.2),
    });
  async function close() {
    const seed = upTo(1000);
    const changes = Object.fromEntries(
      (await api.seasons.due()).map(({ key }) => [
        key,
        { skipped: chance(0.1), typed: { Overrule: pick(['yes', 'no']) } },
      ]),
    );
    const shown = await api.seasons.checklist({ seed, changes });
    expect((await api.seasons.close({ seed, changes })).lines, 'what is shown is what is done').toEqual(
      shown.lines,
    );
  }
  const book = () =>
    api.seasons.book({
      characterId: someone(),
      date: date + upTo(1),
      activity: pick(activities),
      overruled: chance(0.2),
      labTotal: 1 + upTo(40),
    });
  return {
    book,
    start,
    close,
    // Twice as often as the rest, so that a saga sees several Winters.
    closeAgain: close,
    ...(copies.length > 0 && {
      overrule: () => api.seasons.overruleCopy({ id: pick(copies).id, overruled: chance(0.7) }),
      abandon: () => api.seasons.abandonCopy({ id: pick(copies).id }),
    }),
  };
}

function countOf(tables, isCounted) {
  const ids = new Set(recordsOf(tables.items).flatMap((item) => (isCounted(item) ? [item.id] : [])));
  return recordsOf(tables.balances).reduce((all, row) => all + (ids.has(row.item_id) ? row.quantity : 0), 0);
}
const pawnsIn = (tables) => countOf(tables, ({ category }) => category === 'vis');
const owedIn = (tables) => recordsOf(tables.debts).reduce((all, { owed }) => all + owed, 0);
const worthOf = (tables) => countOf(tables, ({ key }) => key === COIN_KEY) - owedIn(tables);

/** The counts in a summary such as "spent 3 pawns of Rego and 1 of Vim". */
const pawnsTold = (summary) =>
  [...summary.matchAll(/(\d+) (?:pawns? )?of (?:[A-Z]|vis)/g)].reduce(
    (all, [, count]) => all + Number(count),
    0,
  );
const VIS_SIGNS = { harvested: 1, extracted: 1, studied: -1, aegis: -1 };

export async function invariants({ api, tables, before, command, readTables }) {
  if (!command.startsWith('seasons.close')) return;
  const events = recordsOf(tables.events).slice(before.events.rows.length);
  expect(events.at(-1).kind).toBe('season-closed');
  // What was borrowed leaves with its lender, and may be vis or silver.
  const returned = new Set(events.filter(({ kind }) => kind === 'returned').map(({ id }) => id));
  const gone = { ...tables, balances: { ...tables.moves, rows: [] } };
  for (const [index, move] of recordsOf(tables.moves).entries())
    if (returned.has(move.event_id) && move.to_id === null) gone.balances.rows.push(tables.moves.rows[index]);

  const told = events.reduce(
    (all, { kind, summary }) => all + (VIS_SIGNS[kind] ?? 0) * pawnsTold(summary),
    0,
  );
  expect(pawnsIn(tables) + pawnsIn(gone) - pawnsIn(before), 'vis is conserved').toBe(told);
  const [year] = recordsOf(tables.closed_years).slice(before.closed_years.rows.length);
  const { income = 0, expenditure = 0 } = year ? await api.treasury.closedYear(year) : {};
  const repaid = countOf(gone, ({ key }) => key === COIN_KEY);
  expect(worthOf(tables) + repaid - worthOf(before), 'silver is conserved').toBe(income - expenditure);

  await api.covenant.undo();
  expect(readTables(), 'undoing a close is exact').toEqual(before);
  await api.covenant.redo();
}
