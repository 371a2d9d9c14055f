import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatDate } from '#shared/covenant/calendar.ts';
import { describeDay } from '#shared/expedition/manifest-words.ts';
import { api, send } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { type Column, DataTable } from '../components/DataTable.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { Screen } from '../components/Screen.tsx';
import { NewExpeditionDialog } from './party-dialogs.tsx';
import './expeditions.css';

type Row = Outputs['expeditions']['list'][number];

export async function repeat(id: number): Promise<void> {
  const draft = await attempt(send.expeditions.repeat.mutate({ id }));
  if (draft) go({ screen: 'expeditions', id: draft.id });
}

const stateOf = (row: Row): string =>
  ({ draft: 'Draft', away: `Away, ${describeDay(row)}`, closed: 'Home' })[row.status];

const COLUMNS: Column<Row>[] = [
  {
    title: 'Expedition',
    sortBy: (row) => row.name,
    cell: ({ id, name }) => (
      <button type="button" className="name" title={name} onClick={() => go({ screen: 'expeditions', id })}>
        {name}
      </button>
    ),
  },
  {
    title: 'State',
    width: 10.5,
    sortBy: (row) => row.status,
    cell: (row) => <span className={`tag ${row.status}`}>{stateOf(row)}</span>,
  },
  { title: 'Party', cell: (row) => row.party },
  { title: 'Date', width: 7.5, sortBy: (row) => row.date, cell: (row) => formatDate(row.date) },
  { title: 'Days', width: 3.75, numeric: true, sortBy: (row) => row.days, cell: (row) => row.days },
  {
    title: 'Again',
    width: 6,
    numeric: true,
    cell: ({ id, name }) => (
      <Button look="button small" aria-label={`Repeat ${name}`} onClick={() => repeat(id)}>
        Repeat
      </Button>
    ),
  },
];

const plan = (): void => openDialog(<NewExpeditionDialog />);

export function ExpeditionsScreen(): ReactNode {
  const empty = (
    <>
      <h2>No expedition yet</h2>
      <p>
        Tick who goes and say for how long. Packs, the magi's gear and the food are worked out and shared
        among the grogs.
      </p>
      <Button onClick={plan}>Plan the first</Button>
    </>
  );
  return (
    <Screen
      title="Expeditions"
      subtitle="Planned, under way and come home"
      actions={
        <Button look="button primary" onClick={plan}>
          New expedition
        </Button>
      }
    >
      <Loaded query={useQuery(api.expeditions.list.queryOptions())}>
        {(rows) => <DataTable label="Expeditions" rows={rows} columns={COLUMNS} empty={empty} />}
      </Loaded>
    </Screen>
  );
}
