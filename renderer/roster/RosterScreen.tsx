import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { describeRole, ROLE_NAMES, ROLES, type Role } from '#shared/characters/character.ts';
import { describeParty } from '#shared/expedition/manifest.ts';
import { formatLoad } from '#shared/load/weight.ts';
import { capitalized, fold, signed } from '#shared/words.ts';
import { api } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { type Column, DataTable } from '../components/DataTable.tsx';
import { Figure, penaltyClass } from '../components/Figure.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { Screen, Switch } from '../components/Screen.tsx';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { CharacterDialog } from './CharacterDialog.tsx';
import { CharacterSheet } from './CharacterSheet.tsx';
import { MatchBowsDialog } from './MatchBowsDialog.tsx';
import './roster.css';

type Row = Outputs['roster']['list'][number];
type Shown = Role | 'all' | 'former';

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

const COLUMNS: Column<Row>[] = [
  {
    title: 'Name',
    sortBy: (row) => row.name,
    cell: ({ id, name, awayOn, status }) => (
      <>
        <button type="button" className="name" title={name} onClick={() => go({ screen: 'roster', id })}>
          {name}
        </button>{' '}
        {(awayOn || status !== 'active') && <span className="tag">{awayOn ? 'away' : status}</span>}
      </>
    ),
  },
  {
    title: 'Role',
    sortBy: (row) => ROLES.indexOf(row.role),
    cell: (row) => <span className="muted">{describeRole(row)}</span>,
  },
  { title: 'Worn', cell: ({ worn }) => <span title={worn}>{worn}</span> },
  {
    title: 'Str',
    width: 3.25,
    numeric: true,
    sortBy: (row) => row.strength,
    cell: (row) => row.role !== 'cart' && signed(row.strength),
  },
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

const BESIDE_SHEET = COLUMNS.filter(({ title }) => title !== 'Worn' && title !== 'Role');

const fits = ({ status, role }: Row, shown: Shown): boolean =>
  shown === 'former' ? status !== 'active' : status === 'active' && (shown === 'all' || shown === role);

const add = (): void => openDialog(<CharacterDialog />);
const paste = (): void => openDialog(<ImportDialog />);

export function RosterScreen({ id }: { id?: number }): ReactNode {
  const roster = useQuery(api.roster.list.queryOptions());
  const [shown, setShown] = useState<Shown>('all');
  const [filter, setFilter] = useState('');
  const rows = roster.data ?? [];
  const open = rows.some((row) => row.id === id) ? id : undefined;
  const choices: [Shown, string][] = [
    ...ROLES.map((role): [Shown, string] => [role, capitalized(ROLE_NAMES[role].many)]),
    ['former', 'Retired and dead'],
  ];
  const wanted = fold(filter);
  const matching = rows.filter(
    (row) =>
      fits(row, shown) && (wanted === '' || fold(`${row.name} ${row.title} ${row.worn}`).includes(wanted)),
  );
  return (
    <Screen
      title="Roster"
      className="roster"
      subtitle={`${describeParty(rows.filter(({ status }) => status === 'active')) || 'Nobody yet'} · figures are for standing gear, with no pack`}
      actions={
        <>
          <Button onClick={() => openDialog(<MatchBowsDialog />)}>Match bows</Button>
          <Button onClick={paste}>Import</Button>
          <Button look="button primary" onClick={add}>
            Add a character
          </Button>
        </>
      }
      aside={open !== undefined && ['Character', <CharacterSheet key="sheet" id={open} />]}
    >
      <div className="toolbar">
        <Switch
          label="Show"
          current={shown}
          onChoose={setShown}
          choices={[
            ['all', 'All'],
            ...choices.filter(([key]) => key === shown || rows.some((row) => fits(row, key))),
          ]}
        />
        <span className="spacer" />
        <input
          type="search"
          aria-label="Filter the roster"
          placeholder="Filter"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
      </div>
      <Loaded query={roster}>
        {() => (
          <DataTable
            label="Roster"
            rows={matching}
            columns={open ? BESIDE_SHEET : COLUMNS}
            currentId={open}
            empty={
              rows.length > 0 ? (
                'Nobody here fits that.'
              ) : (
                <>
                  <h2>Muster the turb</h2>
                  <p>
                    Paste stat blocks from a book or a wiki, or start from one of the book's grogs. A name and
                    a Strength are all anyone needs.
                  </p>
                  <div className="actions">
                    <Button onClick={paste}>Paste stat blocks</Button>
                    <Button onClick={add}>Start from a template</Button>
                  </div>
                </>
              )
            }
          />
        )}
      </Loaded>
    </Screen>
  );
}
