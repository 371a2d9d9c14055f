import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate } from '#shared/covenant/calendar.ts';
import { api, send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { Figure } from '../components/Figure.tsx';
import { LiveTick } from '../components/live-fields.tsx';
import { attempt } from '../components/Notices.tsx';
import { Sentences } from '../components/Screen.tsx';
import './seasons.css';

/** The copies in hand: all of them, or those of one book. */
export function Copies({ itemId }: { itemId?: number }): ReactNode {
  const copies = useQuery(api.seasons.copies.queryOptions()).data?.filter(
    (copy) => (itemId ?? copy.itemId) === copy.itemId,
  );
  if (!copies?.length) return null;
  return (
    <ul className="copies" aria-label="Copies in hand">
      {copies.map(({ id, name, copyist, quick, progress, working, doneIn, cautions, clashes, overruled }) => (
        <li key={id}>
          <header>
            <span>
              {!itemId && <strong className="block">{name}</strong>}
              {copyist}, {quick ? 'quickly' : 'carefully'}:{' '}
              <Figure of={`The copy of ${name}`} working={working}>
                {progress}
              </Figure>
              <small className="block">
                {doneIn === null ? 'No end in sight' : `Done in ${formatDate(doneIn)}`}
              </small>
            </span>
            <Button
              look="icon"
              aria-label={`Abandon ${copyist}'s copy of ${name}`}
              onClick={() => attempt(send.seasons.abandonCopy.mutate({ id }))}
            >
              <X />
            </Button>
          </header>
          <Sentences lines={[...cautions, ...clashes]} className="warnings" />
          {(clashes.length > 0 || overruled) && (
            <LiveTick
              checked={overruled}
              onChange={(on) => send.seasons.overruleCopy.mutate({ id, overruled: on })}
            >
              Overrule
            </LiveTick>
          )}
        </li>
      ))}
    </ul>
  );
}
