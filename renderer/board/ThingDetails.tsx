import type { ReactNode } from 'react';
import { isPerson } from '#shared/characters/character.ts';
import { sum } from '#shared/collections.ts';
import { describeLoad, nameThing } from '#shared/expedition/thing.ts';
import { whyHere } from '#shared/expedition/why.ts';
import { send } from '../api/client.ts';
import type { Inputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { Tick } from '../components/fields.tsx';
import { LiveTick } from '../components/live-fields.tsx';
import { attempt } from '../components/Notices.tsx';
import { closePopover, openDialog } from '../components/overlays.tsx';
import { Sentences } from '../components/Screen.tsx';
import { MoveTo } from './MoveTo.tsx';
import { type Board, useBoard } from './use-board.ts';

function OnlyDialog({ board, itemId, name }: { board: Board; itemId: number; name: string }): ReactNode {
  const only = board.placings[itemId]?.only;
  return (
    <FormDialog
      title={`Who may carry ${name}`}
      submit="Save"
      onSubmit={(typed) =>
        send.expeditions.orderThing.mutate({
          id: board.terms.id,
          itemId,
          changes: { only: typed.ticked('only') ? typed.ids('only') : null },
        })
      }
    >
      <p className="muted">With nobody ticked, anyone may.</p>
      <div className="party-ticks">
        {board.manifest.carriers.map(({ id, name: carrier }) => (
          <Tick key={id} name="only" value={id} defaultChecked={only?.includes(id)}>
            {carrier}
          </Tick>
        ))}
      </div>
    </FormDialog>
  );
}

/** Why a thing is where it is, and all that can be said of it. A null carrier means it is left behind. */
export function ThingDetails({
  id,
  itemId,
  carrierId,
}: {
  id: number;
  itemId: number;
  carrierId: number | null;
}): ReactNode {
  const { data: board } = useBoard(id);
  if (!board) return null;
  const { carriers, leftBehind } = board.manifest;
  const carrier = carriers.find((one) => one.id === carrierId);
  const carried = carrier?.things.filter((one) => one.shared && one.itemId === itemId) ?? [];
  const stacks = carrier ? carried : leftBehind.filter((one) => one.itemId === itemId);
  const placing = board.placings[itemId];
  if (!stacks[0] || !placing) return <p>It has gone to another carrier.</p>;

  const thing = { ...stacks[0], quantity: sum(stacks, ({ quantity }) => quantity) };
  const pinned = carrier ? (board.pinned[carrier.id]?.[itemId] ?? 0) : 0;
  const worn = carried.some(({ place }) => place === 'worn');
  const pin = (toId: number, quantity: number, wear?: boolean): Promise<unknown> =>
    send.expeditions.pin.mutate({ id, itemId, fromId: carrierId, toId, quantity, worn: wear });
  const order = (changes: Inputs['expeditions']['orderThing']['changes']): Promise<unknown> =>
    send.expeditions.orderThing.mutate({ id, itemId, changes });
  const act = (label: string, command: () => Promise<unknown>): ReactNode => (
    <Button look="button small" onClick={() => attempt(command()).then(closePopover)}>
      {label}
    </Button>
  );
  return (
    <div className="details">
      <h3 className="name">
        {nameThing(thing)} <small>{describeLoad(thing)}</small>
      </h3>
      <small>{placing.reasons.join('. ')}.</small>
      <strong>Why here?</strong>
      <Sentences
        className="why"
        lines={
          carrier
            ? whyHere(carriers, carrier, thing, placing, pinned)
            : ['Nobody who may take it has the room.']
        }
      />
      <MoveTo
        title="Move and pin to"
        thing={thing}
        carriers={carriers.filter(
          (one) => one.id !== carrierId && one.mountId === null && !board.stalled.includes(one.id),
        )}
        move={(to, quantity) => pin(to.id, quantity)}
      />
      <LiveTick checked={placing.spread} onChange={(spread) => order({ spread })}>
        On different backs
      </LiveTick>
      <div className="actions">
        {carrier &&
          (pinned > 0
            ? act('Unpin', () => send.expeditions.unpin.mutate({ id, itemId, characterId: carrier.id }))
            : act('Pin here', () => pin(carrier.id, thing.quantity)))}
        {carrier &&
          isPerson(carrier) &&
          act(worn ? 'Pack it' : 'Wear it', () => pin(carrier.id, thing.quantity, !worn))}
        <Button
          look="button small"
          onClick={() => openDialog(<OnlyDialog board={board} itemId={itemId} name={thing.name} />)}
        >
          Only these carriers…
        </Button>
        {act('Leave it all at home', () => order({ cargo: 0, ...(placing.required && { staysHome: true }) }))}
      </div>
    </div>
  );
}
