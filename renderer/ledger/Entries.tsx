import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDate } from '#shared/covenant/calendar.ts';
import { api } from '../api/client.ts';
import type { Inputs, Outputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { ReverseDialog } from './ReverseDialog.tsx';
import './ledger.css';

export type LedgerFilter = Omit<Inputs['ledger']['lines'], 'eventId'>;

function Entry({
  entry,
  filter,
}: {
  entry: Outputs['ledger']['entries']['entries'][number];
  filter: LedgerFilter;
}): ReactNode {
  const { id, date, day, summary, note, expedition, expeditionId, lineCount, packs, reversed } = entry;
  const [whole, setWhole] = useState(false);
  const lines =
    useQuery(api.ledger.lines.queryOptions({ ...filter, eventId: id }, { enabled: whole })).data ??
    entry.lines;
  return (
    <li>
      <small>
        {formatDate(date)}
        {day !== null && `, day ${day}`}
      </small>
      <div>
        <p>
          <strong>{summary}</strong> {reversed && <span className="tag">reversed</span>}{' '}
          {note && <q>{note}</q>}
        </p>
        {packs && (
          <details>
            <summary>{packs.text}</summary>
            <small>{packs.contents.join(' · ')}</small>
          </details>
        )}
        <small>
          {lines.join(' · ')}{' '}
          {lineCount > lines.length && (
            <Button look="link" onClick={() => setWhole(true)}>
              and {lineCount - lines.length} more
            </Button>
          )}
        </small>
      </div>
      {expeditionId !== null && filter.expeditionId === undefined && (
        <Button look="link" onClick={() => go({ screen: 'expeditions', id: expeditionId })}>
          {expedition}
        </Button>
      )}
      <Button
        look="icon"
        title="Reverse…"
        aria-label={`Reverse: ${summary}`}
        onClick={() => openDialog(<ReverseDialog eventId={id} summary={summary} />)}
      >
        <RotateCcw />
      </Button>
    </li>
  );
}

export function Entries({ filter }: { filter: LedgerFilter }): ReactNode {
  const ledger = useInfiniteQuery(
    api.ledger.entries.infiniteQueryOptions(filter, { getNextPageParam: (page) => page.cursor }),
  );
  return (
    <Loaded query={ledger}>
      {({ pages }) => (
        <>
          <ol className="entries">
            {pages.flatMap(({ entries }) =>
              entries.map((entry) => (
                <Entry key={`${entry.id} ${JSON.stringify(filter)}`} entry={entry} filter={filter} />
              )),
            )}
          </ol>
          {pages[0]?.entries.length === 0 && (
            <p className="empty">
              No entry fits. Whatever is acquired, issued, used or lost is written here as it happens.
            </p>
          )}
          {ledger.hasNextPage && <Button onClick={() => ledger.fetchNextPage()}>Earlier entries</Button>}
        </>
      )}
    </Loaded>
  );
}
