import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate, SEASONS } from '#shared/covenant/calendar.ts';
import { UNKNOWN_ART } from '#shared/vis/pawns.ts';
import { harvestSeasons, visSourceFacts, yieldIn } from '#shared/vis/sources.ts';
import { send } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';
import { Button, MenuButton } from '../components/Button.tsx';
import { type Column, DataTable } from '../components/DataTable.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { Choice, Field, TextArea, Tick } from '../components/fields.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { ANY_ART_OPTIONS, artOf, typedPawns } from './vis-fields.tsx';

export type Source = Outputs['vis']['sources'][number];

export function SourceDialog({ source }: { source?: Source }): ReactNode {
  const start = source ?? visSourceFacts({ name: '', art: 'Vim', pawns: 0 });
  return (
    <FormDialog
      title={source ? `Edit ${source.name}` : 'New source'}
      submit={source ? 'Save' : 'Add'}
      onSubmit={(typed) =>
        send.vis.saveSource.mutate({
          id: source?.id,
          source: {
            name: typed.text('name'),
            art: artOf(typed.text('art')),
            form: typed.text('form'),
            pawns: typedPawns(typed.text('pawns')),
            seasons: typed.ids('seasons'),
            secret: typed.ticked('secret'),
            notes: typed.text('notes'),
          },
        })
      }
    >
      <Field label="Name" name="name" defaultValue={start.name} autoFocus />
      <div className="row">
        <Field
          label="Pawns a year"
          name="pawns"
          narrow
          inputMode="numeric"
          defaultValue={start.pawns || ''}
        />
        <Choice label="Art" name="art" defaultValue={start.art ?? ''} options={ANY_ART_OPTIONS} />
        <Field label="Form (optional)" name="form" defaultValue={start.form} placeholder="dew" />
      </div>
      <fieldset className="ticks">
        <legend>Harvested in (Autumn, if none is ticked)</legend>
        {SEASONS.map((name, season) => (
          <Tick key={name} name="seasons" value={season} defaultChecked={start.seasons.includes(season)}>
            {name}
          </Tick>
        ))}
      </fieldset>
      <Tick name="secret" defaultChecked={start.secret}>
        Secret from the players
      </Tick>
      <TextArea label="Notes (never shown to players)" name="notes" defaultValue={start.notes} />
    </FormDialog>
  );
}

export function HarvestDialog({ sources }: { sources: Source[] }): ReactNode {
  return (
    <FormDialog
      title="Harvest"
      submit="Harvest"
      onSubmit={(typed) =>
        send.vis.harvest.mutate({
          harvests: sources
            .filter(({ id }) => typed.text(`${id}`).trim() !== '')
            .map(({ id }) => ({ sourceId: id, pawns: typedPawns(typed.text(`${id}`)) })),
        })
      }
    >
      <table className="plain" aria-label="Harvests">
        <tbody>
          {sources.map(({ id, name, art, due, pawns }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>{art ?? UNKNOWN_ART}</td>
              <td className="number">
                <input
                  name={`${id}`}
                  aria-label={`Pawns from ${name}`}
                  inputMode="numeric"
                  defaultValue={due || pawns}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted">Type 0 for a harvest that failed, or empty a figure to leave it for later.</p>
    </FormDialog>
  );
}

const seasonsOf = (source: Source): string =>
  harvestSeasons(source)
    .map((season, _, all) =>
      all.length > 1 ? `${SEASONS[season]} ${yieldIn(source, season)}` : SEASONS[season],
    )
    .join(', ');

const COLUMNS: Column<Source>[] = [
  {
    title: 'Source',
    sortBy: ({ name }) => name,
    cell: (source) => (
      <>
        <button type="button" className="name" onClick={() => openDialog(<SourceDialog source={source} />)}>
          {source.name}
        </button>{' '}
        {source.secret && <span className="tag">secret</span>} <small>{source.form}</small>
      </>
    ),
  },
  { title: 'Art', width: 6.5, sortBy: ({ art }) => art ?? '', cell: ({ art }) => art ?? UNKNOWN_ART },
  { title: 'A year', width: 4, numeric: true, sortBy: ({ pawns }) => pawns, cell: ({ pawns }) => pawns },
  {
    title: 'Season',
    width: 9.5,
    sortBy: (source) => harvestSeasons(source).join(),
    cell: (source) => <span title={seasonsOf(source)}>{seasonsOf(source)}</span>,
  },
  {
    title: 'Last harvest',
    width: 11.5,
    sortBy: ({ last }) => last?.date ?? 0,
    cell: ({ last, due }) => (
      <>
        {last && `${formatDate(last.date)}: ${last.pawns || 'failed'} `}
        {due > 0 && <span className="tag">due</span>}
      </>
    ),
  },
  {
    title: 'Actions',
    width: 2.5,
    header: <span className="unseen">Actions</span>,
    cell: (source) => (
      <MenuButton
        label={`More for ${source.name}`}
        icon={<Ellipsis />}
        entries={[
          ['Harvest now…', () => openDialog(<HarvestDialog sources={[source]} />)],
          ['Remove', () => attempt(send.vis.removeSource.mutate({ id: source.id }))],
        ]}
      />
    ),
  },
];

export function Sources({ sources }: { sources: Source[] }): ReactNode {
  return (
    <DataTable
      label="Vis sources"
      rows={sources}
      forPlayers={(source) => (source.secret ? null : source)}
      columns={COLUMNS}
      empty={
        <>
          <p>No source is entered yet. Each falls due in its season.</p>
          <Button onClick={() => openDialog(<SourceDialog />)}>Add a source</Button>
        </>
      }
    />
  );
}
