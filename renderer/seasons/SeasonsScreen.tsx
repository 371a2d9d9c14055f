import { useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { BOUNDS } from '#shared/bounds.ts';
import { formatDate, type GameDate, gameDate, SEASONS, yearOf } from '#shared/covenant/calendar.ts';
import { fold } from '#shared/words.ts';
import { api } from '../api/client.ts';
import { useCovenant } from '../api/covenant.ts';
import { Button } from '../components/Button.tsx';
import { type Column, DataTable } from '../components/DataTable.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { openDialog } from '../components/overlays.tsx';
import { Screen, Scrolls, Section, Sentences, Switch } from '../components/Screen.tsx';
import { BookingDialog, type GridRow } from './BookingDialog.tsx';
import { CloseSeasonButton } from './CloseSeason.tsx';
import { Copies } from './Copies.tsx';
import { LinesDialog } from './LinesDialog.tsx';
import './seasons.css';

function Cell({ row, date, now }: { row: GridRow; date: GameDate; now: GameDate }): ReactNode {
  const cell = row.cells[date % SEASONS.length];
  const { text = '', trips = [], notes = [], clashes = [], overruled = false } = cell ?? {};
  const stops = clashes.length > 0 && !overruled;
  const [first, ...rest] = [text, ...(stops ? clashes : []), ...trips, ...notes].filter(Boolean);
  if (clashes.length > 0 && overruled) rest.push('Overruled');
  const whole = [first, ...rest].filter(Boolean).join('. ').replaceAll('..', '.');
  const content = (
    <>
      <span>
        {stops && <TriangleAlert />} {first}
      </span>{' '}
      {rest.length > 0 && <small>{rest.join(' · ')}</small>}
    </>
  );
  if (date < now || !row.inService)
    return (
      <div className="season-cell muted" title={whole}>
        {content}
      </div>
    );
  return (
    <button
      type="button"
      className={`season-cell${date === now ? ' now' : ''}${stops ? ' clash' : ''}`}
      title={whole}
      aria-label={`${row.name}, ${formatDate(date)}: ${whole || 'free'}`}
      onClick={() => openDialog(<BookingDialog row={row} date={date} cell={cell} />)}
    >
      {content}
    </button>
  );
}

/** Every clash that stands, since a cell has room only for its beginning. A copy's are shown with the copy. */
const clashesIn = (rows: GridRow[]): string[] =>
  rows.flatMap(({ name, cells }) =>
    cells.flatMap((cell, season) =>
      cell?.activity && !cell.overruled
        ? cell.clashes.map((clash) => `${name}, ${SEASONS[season]}: ${clash}`)
        : [],
    ),
  );

const isPrincipal = ({ role, cells }: GridRow): boolean =>
  role !== 'grog' || cells.some((cell) => cell?.text);

export function SeasonsScreen(): ReactNode {
  const { date: now } = useCovenant().settings;
  const [chosenYear, setYear] = useState<number | null>(null);
  const [chosenWho, setWho] = useState<'principals' | 'everyone' | null>(null);
  const [text, setText] = useState('');
  const year = chosenYear ?? yearOf(now);
  const grid = useQuery(api.seasons.grid.queryOptions({ year }));
  const copies = useQuery(api.seasons.copies.queryOptions()).data ?? [];
  const rows = grid.data ?? [];
  const who = chosenWho ?? (rows.length === 0 || rows.some(isPrincipal) ? 'principals' : 'everyone');
  const clashes = clashesIn(rows);
  const columns: Column<GridRow>[] = [
    { title: 'Who', width: 7, sortBy: ({ name }) => name, cell: ({ name }) => name },
    ...SEASONS.map((season, place): Column<GridRow> => {
      const date = gameDate(year, place);
      return {
        title: season,
        header:
          date === now ? (
            <strong className="now">{season}, now</strong>
          ) : (
            `${season}${date < now ? ', closed' : ''}`
          ),
        cell: (row) => <Cell row={row} date={date} now={now} />,
      };
    }),
  ];
  return (
    <Screen
      title="Seasons"
      className="seasons"
      actions={
        <>
          <Button onClick={() => openDialog(<LinesDialog />)}>Paste the players' lines</Button>
          <CloseSeasonButton />
        </>
      }
    >
      <div className="toolbar">
        <Button aria-label="The year before" disabled={year === 0} onClick={() => setYear(year - 1)}>
          <ChevronLeft />
        </Button>
        <h2>{year}</h2>
        <Button aria-label="The year after" disabled={year === BOUNDS.year} onClick={() => setYear(year + 1)}>
          <ChevronRight />
        </Button>
        {year !== yearOf(now) && (
          <Button look="link" onClick={() => setYear(null)}>
            This year
          </Button>
        )}
        <span className="spacer" />
        <input
          type="search"
          aria-label="Find a name"
          placeholder="Find a name"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Switch
          label="Who is shown"
          current={who}
          onChoose={setWho}
          choices={[
            ['principals', 'Magi and the busy'],
            ['everyone', 'Everyone'],
          ]}
        />
      </div>
      <Loaded query={grid}>
        {() => (
          <DataTable
            label={`The seasons of ${year}`}
            columns={columns}
            rows={rows.filter((row) =>
              text ? fold(row.name).includes(fold(text)) : who === 'everyone' || isPrincipal(row),
            )}
            empty={
              text ? 'Nobody has such a name.' : 'Add people to the roster, and book their seasons here.'
            }
          />
        )}
      </Loaded>
      {(clashes.length > 0 || copies.length > 0) && (
        <Scrolls label="Clashes and copies" className="under-grid">
          {clashes.length > 0 && (
            <Section title="Clashes">
              <Sentences lines={clashes} className="warnings" />
            </Section>
          )}
          {copies.length > 0 && (
            <Section title="Copies in hand">
              <Copies />
            </Section>
          )}
        </Scrolls>
      )}
    </Screen>
  );
}
