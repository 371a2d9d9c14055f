import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { sum } from '#shared/collections.ts';
import type { GameDate } from '#shared/covenant/calendar.ts';
import { isSpellText, plainTitle } from '#shared/items/magic.ts';
import { textFigures } from '#shared/library/text-words.ts';
import { ARTS } from '#shared/magic/arts.ts';
import { type Activity, VIS_OWNERS } from '#shared/seasons/activities.ts';
import { titleOf } from '#shared/seasons/schedule.ts';
import { api } from '../api/client.ts';
import { Choice, Field, nameOptions, type Option, wordOptions } from '../components/fields.tsx';
import { CopyFields } from './CopyDialog.tsx';

interface Props {
  characterId: number;
  date: GameDate;
  booked: Activity | null;
}

const NO_BOOKS = <p className="muted">No book in the library has its texts entered.</p>;

/** What the reader can learn from comes first, the best at the top. */
export function ReadFields({ characterId, booked }: Props): ReactNode {
  const volumes = useQuery(api.library.list.queryOptions()).data?.volumes;
  const learnable = useQuery(api.library.learnable.queryOptions({ characterId })).data;
  if (!volumes || !learnable) return null;
  if (sum(volumes, ({ texts }) => texts.length) === 0) return NO_BOOKS;
  const ranks = new Map(learnable.map((work, rank) => [work, rank]));
  const options = volumes
    .flatMap((volume) =>
      volume.texts.map((text) => ({ volume, text, rank: ranks.get(text.work) ?? ranks.size })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ volume, text }): Option => {
      const [title, kind] = [titleOf(volume, text.work), isSpellText(text) ? text.type : plainTitle(text)];
      const about = [
        !title.startsWith(kind) && kind,
        textFigures(text),
        !ranks.has(text.work) && 'no gain',
        volume.absent && 'away',
      ];
      return [`${volume.id} ${text.work}`, `${title}: ${about.filter(Boolean).join(', ')}`];
    });
  return (
    <Choice
      label="Text"
      name="text"
      options={options}
      defaultValue={booked?.kind === 'read' ? `${booked.itemId} ${booked.work}` : undefined}
    />
  );
}

export function BookToCopy({ characterId, date }: Props): ReactNode {
  const volumes = useQuery(api.library.list.queryOptions()).data?.volumes.filter(
    ({ texts }) => texts.length > 0,
  );
  const [chosen, setChosen] = useState<number | null>(null);
  const itemId = chosen ?? volumes?.[0]?.id;
  if (!itemId) return volumes && NO_BOOKS;
  return (
    <>
      <Choice
        label="Book"
        name="itemId"
        value={itemId}
        options={nameOptions(volumes)}
        onChange={({ target }) => setChosen(Number(target.value))}
      />
      <CopyFields key={itemId} characterId={characterId} itemId={itemId} from={date} />
    </>
  );
}

const WhoseVis = ({ booked }: Pick<Props, 'booked'>): ReactNode => (
  <Choice
    label="Whose vis"
    name="whose"
    options={Object.entries(VIS_OWNERS)}
    defaultValue={booked && 'whose' in booked ? booked.whose : 'own'}
  />
);

export const StudyFields = ({ booked }: Props): ReactNode => (
  <div className="row">
    <Choice
      label="Art"
      name="art"
      options={wordOptions(ARTS)}
      defaultValue={booked?.kind === 'study' ? booked.art : undefined}
    />
    <WhoseVis booked={booked} />
  </div>
);

export function ExtractFields({ characterId, booked }: Props): ReactNode {
  const { data: totals } = useQuery(api.vis.labTotals.queryOptions());
  return (
    totals && (
      <div className="row">
        <Field
          label="Creo Vim Lab Total"
          name="labTotal"
          inputMode="numeric"
          defaultValue={totals[characterId]}
        />
        <WhoseVis booked={booked} />
      </div>
    )
  );
}

export const TravelFields = ({ booked }: Props): ReactNode => (
  <Field
    label="Where (optional)"
    name="words"
    placeholder="to Durenmar"
    defaultValue={booked?.kind === 'travel' ? booked.words : ''}
  />
);

export const OtherFields = ({ booked }: Props): ReactNode => (
  <Field
    label="In your own words"
    name="words"
    placeholder="invents a spell"
    defaultValue={booked?.kind === 'other' ? booked.words : ''}
  />
);
