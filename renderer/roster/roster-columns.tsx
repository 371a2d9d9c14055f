import type { ReactNode } from 'react';
import { describeRole, SORTS, sortOf } from '#shared/characters/character.ts';
import {
  CHARACTERISTIC_KEYS,
  CHARACTERISTICS,
  type Characteristic,
} from '#shared/characters/characteristics.ts';
import { allVirtues, bestFirst, scoreText, type Trait } from '#shared/characters/traits.ts';
import { formatLoad } from '#shared/load/weight.ts';
import { signed } from '#shared/words.ts';
import type { Outputs } from '../api/types.ts';
import type { Column } from '../components/DataTable.tsx';
import { Figure, penaltyClass } from '../components/Figure.tsx';
import { go } from '../components/route.ts';

/** With what the filter found in them, if not their name. */
export type Row = Outputs['roster']['list'][number] & { trait: Trait | null };

/** What was never entered sorts below any score. */
const UNKNOWN = -1e6;

const figure = (
  { name, standing }: Row,
  what: string,
  value: string | number,
  className?: string,
): ReactNode => (
  <Figure of={`${name}: ${what}`} working={standing.working} className={className}>
    {value}
  </Figure>
);

const words = (title: string, of: (row: Row) => string, width?: number): Column<Row> => ({
  title,
  width,
  // The empty come last.
  sortBy: (row) => of(row) || '\uffff',
  cell: (row) => <span title={of(row)}>{of(row)}</span>,
});

const score = (key: Characteristic): Column<Row> => ({
  title: CHARACTERISTICS[key],
  width: 3.25,
  numeric: true,
  sortBy: (row) => (row.vehicle ? null : row[key]) ?? UNKNOWN,
  cell: (row) => !row.vehicle && row[key] !== null && signed(row[key]),
});

const NAME: Column<Row> = {
  title: 'Name',
  sortBy: (row) => row.name,
  cell: ({ id, name, awayOn, status, hurt }) => (
    <>
      <button type="button" className="name" title={name} onClick={() => go({ screen: 'roster', id })}>
        {name}
      </button>{' '}
      {hurt && (
        <span className="tag urgent" title={hurt}>
          hurt
        </span>
      )}{' '}
      {(awayOn || status !== 'active') && <span className="tag">{awayOn ? 'away' : status}</span>}
    </>
  ),
};

export const FOUND: Column<Row> = {
  ...words('Found', ({ trait }) => trait?.text ?? ''),
  sortBy: ({ trait }) => -(trait?.score ?? UNKNOWN),
};

export const HEALTH = words('Health', ({ hurt }) => hurt);

const ROLE: Column<Row> = {
  title: 'Role',
  sortBy: (row) => `${SORTS.indexOf(sortOf(row))} ${row.title}`,
  cell: (row) => <span className="muted">{describeRole(row)}</span>,
};

const AGE: Column<Row> = {
  title: 'Age',
  width: 3.5,
  numeric: true,
  sortBy: ({ age }) => age ?? UNKNOWN,
  cell: ({ age }) => age,
};

const LOADS: Column<Row>[] = [
  score('strength'),
  {
    title: 'Load',
    width: 3.75,
    numeric: true,
    sortBy: (row) => row.standing.load,
    cell: (row) => figure(row, 'Load', formatLoad(row.standing.load)),
  },
  {
    title: 'Burden',
    width: 4.5,
    numeric: true,
    sortBy: (row) => row.standing.burden,
    cell: (row) => figure(row, 'Burden', row.standing.burden),
  },
  {
    title: 'Enc.',
    width: 3.75,
    numeric: true,
    sortBy: (row) => row.standing.encumbrance,
    cell: (row) =>
      figure(row, 'Encumbrance', row.standing.encumbrance, penaltyClass(row.standing.encumbrance)),
  },
];

const PLAYER = words('Player', ({ player }) => player, 6);

/** The columns after the name: first the one that gives way to what a filter found, and those to keep beside a sheet. */
export const VIEWS = {
  Gear: { first: words('Worn', ({ worn }) => worn), rest: LOADS, beside: LOADS },
  People: {
    first: words('Best at', ({ abilities }) =>
      bestFirst(abilities)
        .slice(0, 3)
        .map((ability) => `${ability.name} ${scoreText(ability)}`)
        .join(', '),
    ),

    rest: [words('Virtues and Flaws', (row) => allVirtues(row).join(', ')), PLAYER, AGE],
    beside: [PLAYER, AGE],
  },
  Characteristics: { first: null, rest: CHARACTERISTIC_KEYS.map(score), beside: LOADS },
};
export type View = keyof typeof VIEWS;

/** What a filter found takes the place of the view's widest column. */
export function columnsFor(view: View, found: Column<Row> | null, besideSheet: boolean): Column<Row>[] {
  const { first, rest, beside } = VIEWS[view];
  if (besideSheet) return [NAME, ...(found ? [found] : beside)];
  return [NAME, ROLE, found ?? first ?? [], rest].flat();
}
