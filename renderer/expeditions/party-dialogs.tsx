import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ROLE_NAMES, ROLES } from '#shared/characters/character.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { capitalized, signed } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { Field, Tick } from '../components/fields.tsx';
import { closeDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { useNarrowed } from '../components/use-narrowed.tsx';

function PartyTicks({ start }: { start: number[] }): ReactNode {
  const { data: roster } = useQuery(api.roster.names.queryOptions());
  const [going, setGoing] = useState<ReadonlySet<number>>(new Set(start));
  const serving = roster?.filter(({ status }) => status === 'active');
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
  const roles = ROLES.map((role) => {
    const ofRole = serving?.filter((one) => one.role === role) ?? [];
    const ids = new Set(ofRole.map(({ id }) => id));
    const all = ids.isSubsetOf(going);
    const { many } = ROLE_NAMES[role];
    return (
      ofRole.length > 0 && (
        <fieldset key={role} className="party-ticks">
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
            .map(({ id, name, strength, awayOn }) => (
              <Tick
                key={id}
                name="party"
                value={id}
                checked={going.has(id)}
                onChange={() => setGoing(going.symmetricDifference(new Set([id])))}
              >
                <span className="name">{name}</span>{' '}
                <small>
                  {[role !== 'cart' && `Str ${signed(strength)}`, awayOn && 'away']
                    .filter(Boolean)
                    .join(', ')}
                </small>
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
        const days = parseWhole('The number of days', typed.text('days'));
        const draft = await send.expeditions.create.mutate({
          name: typed.text('name'),
          destination: typed.text('destination'),
          days,
          party: typed.ids('party'),
        });
        go({ screen: 'expeditions', id: draft.id });
        return draft;
      }}
    >
      <div className="row">
        <Field label="Name" name="name" autoFocus />
        <Field label="Destination (optional)" name="destination" />
        <Field label="Days" name="days" narrow defaultValue="3" />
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
