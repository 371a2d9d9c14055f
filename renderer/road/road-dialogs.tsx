import type { ReactNode } from 'react';
import { isPerson } from '#shared/characters/character.ts';
import { asItStands } from '#shared/expedition/carrier.ts';
import { marcherOf, mayHaul } from '#shared/road/permits.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { send } from '../api/client.ts';
import { FormDialog, PlainDialog } from '../components/Dialogs.tsx';
import type { FormValues } from '../components/Form.tsx';
import { Field, Tick } from '../components/fields.tsx';
import { Shifter } from '../reckoner/Shifter.tsx';
import { type RoadProps, useGroup } from './road-event-dialogs.tsx';

export function SplitDialog({ id, road }: RoadProps): ReactNode {
  return (
    <FormDialog
      title="Who goes another way"
      submit="Split the party"
      onSubmit={(typed) => send.road.split.mutate({ id, characterIds: typed.ids('who') })}
    >
      <div className="party-ticks">
        {road.manifest.carriers
          .filter(({ state }) => state !== 'dead')
          .map((carrier) => (
            <Tick key={carrier.id} name="who" value={carrier.id}>
              <span className="name">{carrier.name}</span>
            </Tick>
          ))}
      </div>
      <small>
        Gear goes with whoever has it; so does a mount with its rider, and a body with its bearers.
      </small>
    </FormDialog>
  );
}

export function StoneDialog({ road }: RoadProps): ReactNode {
  const [group, groupChoice] = useGroup(road);
  const party = road.manifest.carriers.filter((one) => one.group === group).map(asItStands);
  const hands = party
    .filter(({ state, vehicle }) => state === 'well' && !vehicle)
    .map((one) => ({ ...one, borne: one.marching.load }));
  const free = new Set(mayHaul(party.map(marcherOf)).map(({ character }) => character.id));
  const present = hands
    .filter((one) => free.has(one.id) && one.takesShare && isPerson(one))
    .map(({ id }) => id);
  return (
    <PlainDialog title="Can they shift it?" wide>
      {groupChoice}
      <Shifter
        key={group}
        hands={hands}
        present={present}
        aids={road.groups.find((one) => one.group === group)?.aids}
      />
    </PlainDialog>
  );
}

export function CacheDialog({ id, road }: RoadProps): ReactNode {
  const [group, groupChoice] = useGroup(road);
  const held = road.manifest.carriers
    .filter((carrier) => carrier.group === group)
    .flatMap(({ id: characterId, name: holder, things }) =>
      things.filter(({ shared }) => shared).map((thing) => ({ ...thing, characterId, holder })),
    );
  function leave(typed: FormValues): Promise<unknown> {
    const marked = held.map((thing, row) => ({
      ...thing,
      quantity: parseWhole('A quantity', typed.text(`row ${row}`).trim() || '0'),
    }));
    return send.road.cache.mutate({
      id,
      name: typed.text('name'),
      held: marked.filter(({ quantity }) => quantity !== 0),
    });
  }
  return (
    <FormDialog title="Leave a cache" submit="Leave it" onSubmit={leave}>
      <div className="row">
        <Field label="Where (optional)" name="name" placeholder="Under the oak at the ford" autoFocus />
        {groupChoice}
      </div>
      <table key={group} className="plain exceptions" aria-label="What to leave">
        <tbody>
          {[...held.entries()].map(([row, { name, holder, quantity }]) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              <td className="muted">{holder}</td>
              <td className="number">
                <input name={`row ${row}`} aria-label={`${name} from ${holder}`} />
              </td>
              <td>of {quantity}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </FormDialog>
  );
}
