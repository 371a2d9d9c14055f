import * as input from '#shared/api/inputs.ts';
import { sum } from '#shared/collections.ts';
import { SEASONS } from '#shared/covenant/calendar.ts';
import { visItem } from '#shared/items/magic.ts';
import { type Art, artCalled } from '#shared/magic/arts.ts';
import { readNumber } from '#shared/typed/figures.ts';
import { someOf } from '#shared/words.ts';
import { HEADING_ROWS } from '../../../../formats/row-limit.ts';
import type { Cell, Table } from '../../../../formats/table.ts';
import { magicReading } from '../magic-reading.ts';
import { orReported } from '../or-reported.ts';
import { joinReadings, type Reading, type StockReading, type TableLayout } from '../reading.ts';
import { requireWorkedOut, whereIs } from './body-rows.ts';
import { columnFor, filled, isUnitsRow, TOTAL, textOf, WIDEST } from './layout.ts';
import { plainFigure } from './numbers.ts';
import { parsePawns } from './vis-rows.ts';

/** One cell of the grid, whichever way round the grid is. */
interface Entry {
  art: Art;
  /** An owner, a date or a total. */
  label: string;
  cell: Cell;
  row: number;
}

interface Grid {
  entries: Entry[];
  /** Rows and columns that are of no Art. */
  others: string[];
}

const artIn = (cell: Cell | undefined): Art | undefined =>
  artCalled(
    textOf(cell)
      .slice(0, 30)
      .replace(/ ?\(\w\w\)$| vis$|[:.]$/i, ''),
  );

function artsAcross(rows: Cell[][]): Grid | null {
  const headingRow = rows.slice(0, HEADING_ROWS).findIndex((row) => {
    const arts = row.slice(0, WIDEST).filter(artIn).length;
    return arts >= 2 && arts * 2 >= filled(row);
  });
  const headings = rows[headingRow]?.slice(0, WIDEST);
  if (!headings) return null;
  const arts = headings.map(artIn);
  const first = arts.findIndex(Boolean);
  const entries = rows.flatMap((cells, row) => {
    if (row <= headingRow || cells.slice(0, WIDEST).filter(artIn).length > 1) return [];
    const label = cells.slice(0, first).map(textOf).join(' ').trim();
    return arts.flatMap((art, column) => (art ? { art, label, cell: cells[column] ?? null, row } : []));
  });
  return {
    entries,
    others: headings.filter((_, column) => column > first && !arts[column]).map(textOf),
  };
}

function artsDown(rows: Cell[][]): Grid | null {
  const firstArt = rows
    .slice(0, HEADING_ROWS)
    .findIndex((row) => row.slice(0, WIDEST).some(artIn) && filled(row) > 1);
  const column = rows[firstArt]?.findIndex(artIn) ?? -1;
  if (column < 0) return null;
  const beside = (cells: Cell[]): Cell[] => cells.slice(0, WIDEST).toSpliced(column, 1);
  const hasFigures = (cells: Cell[]): boolean => beside(cells).some((cell) => /^\d{1,2}$/.test(textOf(cell)));
  const headingRow = rows
    .slice(0, firstArt)
    .findLastIndex((cells) => filled(beside(cells)) > 0 && !hasFigures(cells) && !isUnitsRow(cells));
  const labels = beside(rows[headingRow] ?? []).map(textOf);
  const { arts = [], others = [] } = Object.groupBy(
    [...rows.entries()].filter(([row, cells]) => row > headingRow && filled(beside(cells)) > 0),
    ([, cells]) => (artIn(cells[column]) ? 'arts' : 'others'),
  );
  if (others.length > arts.length) return null;
  const entries = arts.flatMap(([row, cells]) => {
    const art = artIn(cells[column]);
    return art ? beside(cells).map((cell, index) => ({ art, label: labels[index] ?? '', cell, row })) : [];
  });
  return { entries, others: others.map(([, cells]) => textOf(cells[column])) };
}

/** "1221" or "Autumn 1221", as a number that sorts. */
function dateOf(label: string): number | null {
  const [, before, year, after] = /^(?:([a-z]+),? )?(\d{3,4})(?:,? ([a-z]+))?$/i.exec(label) ?? [];
  const word = (before ?? after ?? '').toLowerCase().replace('fall', 'autumn');
  return year ? Number(year) * 5 + SEASONS.findIndex((season) => season.toLowerCase() === word) : null;
}

const COVENANT =
  /^(the )?(|(covenant|common|communal|shared)('s)?( (stocks?|stores?|vis))?|stocks?|stores?|vis|pawns|current|balance)$/i;
const STORE = /^(the )?(reserves?|vault|treasury)$/i;
/** The working behind a balance, or remarks, and nobody's vis. */
const NO_OWNER =
  /^(in|out|income|spent|used|gained|harvest(ed)?|change|opening|start|(build )?points|bp|per year|yearly|annual)$/i;

function placeOf(label: string): Pick<StockReading, 'holder' | 'owner'> {
  if (STORE.test(label)) return { holder: label };
  return COVENANT.test(label) || TOTAL.test(label) || dateOf(label) !== null ? {} : { owner: label };
}

const isRemark = (label: string): boolean =>
  NO_OWNER.test(label) || ['Notes', 'Form', 'Holder', 'Owner'].includes(columnFor(label) ?? '');

/** Each total that is not the sum of what was read, which shows that something is misread or mistyped. */
function wrongTotals(totals: Entry[], stock: StockReading[]): string[] {
  const byArt = Map.groupBy(stock, ({ item }) => item.vis?.art);
  return [...new Map(totals.map((total) => [total.art, total])).values()].flatMap(({ art, cell }) => {
    const [stated, read] = [readNumber(textOf(cell)), sum(byArt.get(art) ?? [], ({ quantity }) => quantity)];
    return stated === null || stated === read
      ? []
      : `The total of ${art} is given as ${stated}, but its pawns come to ${read}.`;
  });
}

/** Vis with the Arts along one side, and owners or years along the other; null for any other table. */
export function readVisGrid(
  table: Table,
  { kind, columns }: TableLayout,
  titles: string[],
): Partial<Reading> | null {
  const grid = artsAcross(table.rows) ?? (kind === null ? artsDown(table.rows) : null);
  if (!grid) return null;
  const ofSources = columns.includes('Source') || titles.some((title) => /sources/i.test(title));
  const entries = grid.entries.filter(({ cell }) => textOf(cell) !== '');
  const labels = [...new Set(entries.map(({ label }) => label))];
  const dates = labels
    .filter((label) => dateOf(label) !== null)
    .sort((a, b) => Number(dateOf(a)) - Number(dateOf(b)));
  const [earlier, totals] = [new Set(dates.slice(0, -1)), labels.filter((label) => TOTAL.test(label))];
  const parts = labels.filter((label) => !earlier.has(label) && !TOTAL.test(label) && !isRemark(label));
  // Under years, a total shows that each year is a change, and the total what is left.
  const byTotal = totals.length > 0 && (parts.length === 0 || dates.length > 0);
  const counted = new Set(byTotal ? totals.slice(-1) : parts);

  const reading = joinReadings(
    entries
      .filter(({ label }) => counted.has(label))
      .map(({ art, label, cell, row }) =>
        orReported('faults', `${whereIs(table, row)} (${`${art} ${label.slice(0, 40)}`.trim()})`, () => {
          requireWorkedOut('It', textOf(cell));
          const quantity = parsePawns(plainFigure(cell, 'point'));
          if (ofSources && placeOf(label).owner)
            return quantity > 0
              ? { visSources: [{ name: input.name.parse(label), art, pawns: quantity }] }
              : {};
          return { stock: [{ ...magicReading(visItem({ art })), quantity, ...placeOf(label) }] };
        }),
      ),
  );
  const unread = [...labels.filter((label) => !counted.has(label)), ...grid.others].filter(
    (label) => label !== '' && !TOTAL.test(label),
  );
  const doubts = [
    ...(dates.length > 0 ? [`The stocks are taken from “${byTotal ? totals.at(-1) : dates.at(-1)}”.`] : []),
    ...(unread.length > 0
      ? [`Nothing is read from ${someOf(unread.map((label) => `“${label.slice(0, 40)}”`))}.`]
      : []),
    ...wrongTotals(
      entries.filter(({ label }) => TOTAL.test(label) && !ofSources),
      reading.stock,
    ),
  ];
  return {
    ...reading,
    doubts: doubts.map((doubt) => `${table.name}: ${doubt}`),
    tables: [{ name: table.name, headings: [], examples: [], columns: [], kind: 'vis' }],
  };
}
