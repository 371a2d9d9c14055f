import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { SORT_NAMES, SORTS, type Sort, sortOf } from '#shared/characters/character.ts';
import { byTrait, traitFinder } from '#shared/characters/traits.ts';
import { describeParty } from '#shared/expedition/manifest.ts';
import { capitalized, fold } from '#shared/words.ts';
import { api } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { DataTable } from '../components/DataTable.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { openDialog } from '../components/overlays.tsx';
import { Screen, Switch } from '../components/Screen.tsx';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { print } from '../printing/PrintDialog.tsx';
import { CharacterDialog } from './CharacterDialog.tsx';
import { CharacterSheet } from './CharacterSheet.tsx';
import { MatchBowsDialog } from './MatchBowsDialog.tsx';
import { columnsFor, FOUND, HEALTH, type Row, VIEWS, type View } from './roster-columns.tsx';
import './roster.css';

type Shown = Sort | 'all' | 'hurt' | 'former';

function fits(row: Omit<Row, 'trait'>, shown: Shown): boolean {
  if (shown === 'former' || row.status !== 'active') return shown === 'former' && row.status !== 'active';
  return shown === 'all' || (shown === 'hurt' ? row.hurt !== '' : shown === sortOf(row));
}

const add = (): void => openDialog(<CharacterDialog />);
const paste = (): void => openDialog(<ImportDialog />);

export function RosterScreen({ id }: { id?: number }): ReactNode {
  const roster = useQuery(api.roster.list.queryOptions());
  const [shown, setShown] = useState<Shown>('all');
  const [view, setView] = useState<View>('Gear');
  const [filter, setFilter] = useState('');
  const rows = roster.data ?? [];
  const open = rows.some((row) => row.id === id) ? id : undefined;
  const choices: [Shown, string][] = [
    ...SORTS.map((sort): [Shown, string] => [sort, capitalized(SORT_NAMES[sort].many)]),
    ['hurt', 'Hurt'],
    ['former', 'Retired and dead'],
  ];
  const [wanted, traitOf] = [fold(filter), traitFinder(filter)];
  const matching = rows
    .filter((row) => fits(row, shown))
    .map((row): Row => ({ ...row, trait: wanted === '' ? null : traitOf(row) }))
    .filter(
      (row) => wanted === '' || row.trait || fold(`${row.name} ${row.title} ${row.worn}`).includes(wanted),
    )
    .sort((a, b) => byTrait(a.trait, b.trait));
  const found = matching.some(({ trait }) => trait) ? FOUND : shown === 'hurt' ? HEALTH : null;
  return (
    <Screen
      title="Roster"
      className="roster"
      subtitle={`${describeParty(rows.filter(({ status }) => status === 'active')) || 'Nobody yet'} · figures are for standing gear, with no pack`}
      actions={
        <>
          <Button onClick={() => openDialog(<MatchBowsDialog />)}>Match bows</Button>
          <Button
            disabled={matching.length === 0}
            onClick={() =>
              print({ kind: 'roster', characterIds: open ? [open] : matching.map((row) => row.id) })
            }
          >
            {open ? 'Card' : 'Cards'}
          </Button>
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
        <select aria-label="Columns" value={view} onChange={({ target }) => setView(target.value as View)}>
          {Object.keys(VIEWS).map((one) => (
            <option key={one}>{one}</option>
          ))}
        </select>
        <input
          type="search"
          aria-label="Filter the roster"
          placeholder="Name, Ability, Virtue…"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
      </div>
      <Loaded query={roster}>
        {() => (
          <DataTable
            label="Roster"
            rows={matching}
            columns={columnsFor(view, found, open !== undefined)}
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
