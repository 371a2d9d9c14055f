import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { formatDate } from '#shared/covenant/calendar.ts';
import { plainTitle } from '#shared/items/magic.ts';
import { api, send } from '../api/client.ts';
import type { Inputs } from '../api/types.ts';
import { FormDialog } from '../components/Dialogs.tsx';
import type { FormValues } from '../components/Form.tsx';
import { Choice, type Option, Tick } from '../components/fields.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Sentences } from '../components/Screen.tsx';

type Order = Inputs['seasons']['startCopy'];
type Chosen = Pick<Order, 'characterId' | 'itemId' | 'from'>;

export const typedOrder = (typed: FormValues, chosen: Chosen): Order => ({
  ...chosen,
  work: typed.text('work') || undefined,
  quick: typed.ticked('quick'),
  kept: typed.ticked('kept'),
});

/** How a volume is to be copied, with when it would be done and what would go wrong. */
export function CopyFields(chosen: Chosen): ReactNode {
  const [work, setWork] = useState('');
  const [quick, setQuick] = useState(false);
  const texts = useQuery(api.library.volume.queryOptions({ id: chosen.itemId })).data?.texts ?? [];
  const outlook = useQuery(
    api.seasons.foreseeCopy.queryOptions({ ...chosen, quick, work: work || undefined }),
  );
  return (
    <>
      {texts.length > 1 && (
        <Choice
          label="What is copied"
          name="work"
          value={work}
          onChange={({ target }) => setWork(target.value)}
          options={[
            ['', 'The whole volume'],
            ...texts.map((text): Option => [text.work, text.title || plainTitle(text)]),
          ]}
        />
      )}
      <div className="ticks">
        <Tick name="quick" checked={quick} onChange={({ target }) => setQuick(target.checked)}>
          Quickly, at quality −1
        </Tick>
        <Tick name="kept">The copyist keeps it</Tick>
      </div>
      <Loaded query={outlook}>
        {({ doneIn, working, cautions, clashes }) => (
          <>
            <div>
              <strong>
                {doneIn === null ? 'It would never be done.' : `Done when ${formatDate(doneIn)} closes.`}
              </strong>
              <Sentences lines={working.slice(0, 4)} className="muted" />
            </div>
            <Sentences lines={[...cautions, ...clashes]} className="warnings" />
          </>
        )}
      </Loaded>
    </>
  );
}

export function CopyDialog({ itemId, name }: { itemId: number; name: string }): ReactNode {
  const { data: copyists } = useQuery(api.seasons.copyists.queryOptions({ itemId }));
  const [chosen, setChosen] = useState<number | null>(null);
  const characterId = chosen ?? copyists?.[0]?.id;
  return (
    <FormDialog
      title={`Copy ${name}`}
      submit="Begin the copy"
      onSubmit={async (typed) =>
        characterId && send.seasons.startCopy.mutate(typedOrder(typed, { characterId, itemId }))
      }
    >
      <Choice
        label="Copyist"
        autoFocus
        value={characterId ?? ''}
        onChange={({ target }) => setChosen(Number(target.value))}
        options={(copyists ?? []).map(({ id, name: who, scribe, sound }) => [
          id,
          `${who}${scribe > 0 ? `, Scribe ${scribe}` : ''}${sound ? '' : ' (would corrupt it)'}`,
        ])}
      />
      {characterId && <CopyFields characterId={characterId} itemId={itemId} />}
      {copyists?.length === 0 && <p className="muted">Nobody is on the roster to copy it.</p>}
    </FormDialog>
  );
}
