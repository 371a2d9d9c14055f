import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { counted, listed } from '#shared/words.ts';
import { api } from '../api/client.ts';
import { Tick } from '../components/fields.tsx';
import { RoadEventDialog } from './RoadEventDialog.tsx';
import { type RoadProps, useGroup, useOneOf } from './road-event-dialogs.tsx';

interface Part {
  cacheId?: number;
  packs: boolean;
  /** How many to fetch where that is not all, by the item's id. */
  counts: Record<number, number>;
}

const ALL: Part = { packs: true, counts: {} };

export function FetchDialog({ id, road }: RoadProps): ReactNode {
  const caches =
    useQuery(api.armory.stores.queryOptions()).data?.filter(({ kind }) => kind === 'cache') ?? [];
  const [cacheId, cacheChoice] = useOneOf('Cache', caches.toReversed(), 'The covenant has no cache.');
  const [group, groupChoice] = useGroup(road);
  const { data: contents } = useQuery(
    api.road.cacheContents.queryOptions(
      { id, group, cacheId: cacheId ?? 0 },
      { enabled: cacheId !== undefined },
    ),
  );
  const [chosen, setChosen] = useState(ALL);
  const part = chosen.cacheId === cacheId ? chosen : ALL;
  const choose = (changes: Partial<Part>): void => setChosen({ ...part, ...changes, cacheId });
  const things = (contents?.things ?? []).map((thing) => ({
    ...thing,
    wanted: part.counts[thing.itemId] ?? thing.quantity,
  }));
  const some = {
    packs: part.packs,
    things: things.map(({ itemId, wanted }) => ({ itemId, quantity: wanted })),
  };
  return (
    <RoadEventDialog
      id={id}
      title="Fetch a cache"
      event={cacheId ? { kind: 'fetch', cacheId, group, part: part === ALL ? undefined : some } : null}
      submit="Take it up"
    >
      <div className="row">
        {cacheChoice}
        {groupChoice}
      </div>
      <div className="cache-contents">
        {contents && contents.packs > 0 && (
          <div className="packs">
            <Tick checked={part.packs} onChange={({ target }) => choose({ packs: target.checked })}>
              {counted(contents.packs, 'pack')}
            </Tick>
            <details>
              <summary>What is in them</summary>
              <small>{listed(contents.inPacks)}</small>
            </details>
          </div>
        )}
        {things.map(({ itemId, name, quantity, bulk, wanted }) => {
          const want = (count: number): void => choose({ counts: { ...part.counts, [itemId]: count } });
          return (
            <div key={itemId}>
              <Tick checked={wanted > 0} onChange={({ target }) => want(target.checked ? quantity : 0)}>
                {name}
              </Tick>
              {quantity > 1 && (
                <span className="inline-field">
                  <input
                    aria-label={`${name}: how many`}
                    inputMode="numeric"
                    value={wanted || ''}
                    onChange={({ target: { value } }) =>
                      /^\d*$/.test(value) && want(Math.min(quantity, Number(value)))
                    }
                  />{' '}
                  of {quantity}
                  {bulk && ' lb'}
                </span>
              )}
            </div>
          );
        })}
      </div>
    </RoadEventDialog>
  );
}
