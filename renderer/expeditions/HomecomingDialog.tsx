import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { likelyDays, withLikelyUse } from '#shared/expedition/homecoming.ts';
import { nameThing } from '#shared/expedition/thing.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { listed } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import type { Inputs, Outputs } from '../api/types.ts';
import { FormDialog } from '../components/Dialogs.tsx';
import { DateFields, typedEntry } from '../components/entry-fields.tsx';
import type { FormValues } from '../components/Form.tsx';
import { Choice, Field, type Option, TextArea } from '../components/fields.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { useNarrowed } from '../components/use-narrowed.tsx';
import { HomecomingGear, typedExceptions } from './HomecomingGear.tsx';
import type { Terms } from './terms.ts';

type Homecoming = Outputs['expeditions']['homecoming'];

function typedReturn(
  typed: FormValues,
  { rows, party }: Homecoming,
): Omit<Inputs['expeditions']['comeHome'], 'id'> {
  return {
    ...typedEntry(typed),
    days: parseWhole('The number of days', typed.text('days')),
    exceptions: typedExceptions(typed, rows),
    found: typed
      .text('found')
      .split('\n')
      .filter((line) => line.trim() !== '')
      .map((line) => ({ line })),
    dead: party.flatMap(({ id }) => {
      const gear = typed.text(`fate ${id}`);
      return gear === 'recovered' || gear === 'lost' ? [{ characterId: id, gear }] : [];
    }),
  };
}

const endsOf = (word: string): Option[] => [
  ['recovered', `${word}; gear recovered`],
  ['lost', `${word}; gear written off`],
];

function People({ party }: Pick<Homecoming, 'party'>): ReactNode {
  const [marked, setMarked] = useState<ReadonlySet<number>>(
    () => new Set(party.filter(({ dead }) => dead).map(({ id }) => id)),
  );
  const [shown, filter] = useNarrowed(party, marked);
  return (
    <>
      {filter}
      <fieldset className="fates" aria-label="Who came back">
        {shown.map(({ id, name, dead, person }) => (
          <Choice
            key={id}
            label={name}
            name={`fate ${id}`}
            options={[...(dead ? [] : [['', 'Came back'] as const]), ...endsOf(person ? 'Died' : 'Lost')]}
            onChange={() => setMarked(new Set(marked).add(id))}
          />
        ))}
      </fieldset>
    </>
  );
}

function Questions({
  terms,
  rows,
  party,
  packs,
  daily,
  date,
  account,
}: Homecoming & { terms: Terms }): ReactNode {
  const [days, setDays] = useState(String(likelyDays(terms)));
  const told = (['found', 'used', 'lost', 'cached'] as const).flatMap((fate) => {
    const things = account
      .filter((line) => line[fate] > 0)
      .map((line) => nameThing({ ...line, quantity: line[fate] }));
    return things.length > 0 ? [`${fate} ${listed(things)}`] : [];
  });
  return (
    <>
      <div className="row">
        <Field
          label={`Days away (${terms.days} planned)`}
          name="days"
          value={days}
          onChange={({ target }) => setDays(target.value)}
        />
        <DateFields date={date} />
        <Field label="Note (optional)" name="note" />
      </div>
      <People party={party} />
      <TextArea
        label="Found, one thing to a line"
        name="found"
        placeholder={'300 lb silver\n3 chests 40 lb each'}
      />
      <p className="muted">
        All the gear is taken to be back. Open a line to mark what is not.
        {told.length > 0 && ` Already entered: ${told.join('; ')}.`}
      </p>
      <HomecomingGear
        rows={withLikelyUse(rows, daily, (Number.parseInt(days, 10) || 0) - terms.daysPassed)}
        keepers={party.filter(({ person, dead }) => person && !dead)}
        packs={packs}
      />
    </>
  );
}

export function HomecomingDialog({ terms }: { terms: Terms }): ReactNode {
  const { id, name } = terms;
  return (
    <Loaded query={useQuery(api.expeditions.homecoming.queryOptions({ id }))}>
      {(homecoming) => (
        <FormDialog
          title={`${name} comes home`}
          submit="Come home"
          wide
          onSubmit={(typed) => send.expeditions.comeHome.mutate({ id, ...typedReturn(typed, homecoming) })}
        >
          <Questions terms={terms} {...homecoming} />
        </FormDialog>
      )}
    </Loaded>
  );
}
