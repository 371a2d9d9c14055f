import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { SORT_NAMES, SORTS, sortOf } from '#shared/characters/character.ts';
import { capitalized, listed, signed } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { Field, Tick } from '../components/fields.tsx';
import { closeDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { useNarrowed } from '../components/use-narrowed.tsx';
import { LengthFields, typedLength } from './journey-fields.tsx';

function Candidate({
  name,
  role,
  title,
  strength,
  harm,
  awayOn,
  arms,
  lacks,
  doing,
}: Outputs['expeditions']['candidates'][number] & { doing?: string }): ReactNode {
  const about = [title, role !== 'cart' && `Str ${signed(strength)}`].filter(Boolean).join(', ');
  const flags = [awayOn && `Away on ${awayOn}`, harm, lacks.length > 0 && `Lacks ${listed(lacks)}`].filter(
    Boolean,
  );
  return (
    <span>
      <span className="name">{name}</span> <small>{about}</small>
      {arms.length > 0 && (
        <small className="block arms" title={arms.join(', ')}>
          {arms.join(', ')}
        </small>
      )}
      {doing && <small className="block">This season: {doing}</small>}
      {flags.length > 0 && <small className="block flag">{flags.join('. ')}</small>}
    </span>
  );
}

function PartyTicks({ start }: { start: number[] }): ReactNode {
  const { data: serving } = useQuery(api.expeditions.candidates.queryOptions());
  const { data: doings } = useQuery(api.seasons.doings.queryOptions());
  const [going, setGoing] = useState<ReadonlySet<number>>(new Set(start));
  const [shown, filter] = useNarrowed(serving ?? [], going);
  if (serving?.length === 0) {
    const toRoster = (): void => {
      closeDialog();
      go({ screen: 'roster' });
    };
    return (
      <p>
        There is nobody to send yet.{' '}
        <Button look="link" onClick={toRoster}>
          Add some grogs to the roster
        </Button>{' '}
        first.
      </p>
    );
  }
  const roles = SORTS.map((role) => {
    const ofRole = serving?.filter((one) => sortOf(one) === role) ?? [];
    const ids = new Set(ofRole.map(({ id }) => id));
    const all = ids.isSubsetOf(going);
    const { many } = SORT_NAMES[role];
    return (
      ofRole.length > 0 && (
        <fieldset key={role} className="party-ticks candidates">
          <legend>
            <strong>{capitalized(many)}</strong>{' '}
            <Button
              look="link"
              aria-label={`${all ? 'No' : 'All'} ${many}`}
              onClick={() => setGoing(all ? going.difference(ids) : going.union(ids))}
            >
              {all ? 'none' : 'all'}
            </Button>
          </legend>
          {shown
            .filter(({ id }) => ids.has(id))
            .map((candidate) => (
              <Tick
                key={candidate.id}
                name="party"
                value={candidate.id}
                checked={going.has(candidate.id)}
                onChange={() => setGoing(going.symmetricDifference(new Set([candidate.id])))}
              >
                <Candidate {...candidate} doing={doings?.[candidate.id]} />
              </Tick>
            ))}
        </fieldset>
      )
    );
  });
  return (
    <>
      {filter}
      {roles}
    </>
  );
}

export function NewExpeditionDialog(): ReactNode {
  return (
    <FormDialog
      title="New expedition"
      submit="Share out the gear"
      wide
      onSubmit={async (typed) => {
        const draft = await send.expeditions.create.mutate({
          name: typed.text('name'),
          destination: typed.text('destination'),
          ...typedLength(typed),
          party: typed.ids('party'),
        });
        go({ screen: 'expeditions', id: draft.id });
        return draft;
      }}
    >
      <div className="row">
        <Field label="Name" name="name" autoFocus />
        <Field label="Destination (optional)" name="destination" />
        <LengthFields />
      </div>
      <PartyTicks start={[]} />
    </FormDialog>
  );
}

export function PartyDialog({ id, party }: { id: number; party: number[] }): ReactNode {
  return (
    <FormDialog
      title="Who goes"
      submit="Save"
      wide
      onSubmit={(typed) => {
        const [before, after] = [new Set(party), new Set(typed.ids('party'))];
        return send.expeditions.changeParty.mutate({
          id,
          join: [...after.difference(before)],
          leave: [...before.difference(after)],
        });
      }}
    >
      <PartyTicks start={party} />
    </FormDialog>
  );
}
