import type { ReactNode } from 'react';
import { isPerson } from '#shared/characters/character.ts';
import { isBoat } from '#shared/characters/vehicles.ts';
import { nameThing } from '#shared/expedition/thing.ts';
import { againstDroppingPack, marcherOf } from '#shared/road/permits.ts';
import { send } from '../api/client.ts';
import { MarchingOrders, TravellerCombat } from '../board/CarrierOrders.tsx';
import { Button } from '../components/Button.tsx';
import { attempt } from '../components/Notices.tsx';
import { closePopover, openDialog, replacePopover } from '../components/overlays.tsx';
import { HealthControls } from '../health/HealthControls.tsx';
import { FallDialog } from './FallDialog.tsx';
import { HeldThing } from './HeldThing.tsx';
import { RoadEventDialog } from './RoadEventDialog.tsx';
import { useRoad } from './use-road.ts';

export function TravellerHealth({
  id,
  characterId,
  headless,
}: {
  id: number;
  characterId: number;
  headless?: boolean;
}): ReactNode {
  const party = useRoad(id).data?.manifest.carriers ?? [];
  const carrier = party.find((one) => one.id === characterId);
  if (!carrier || carrier.vehicle || carrier.state === 'dead') return null;
  const comrades = party.filter((one) => one.group === carrier.group);
  return (
    <div className="details">
      {!headless && <h3 className="name">{carrier.name}</h3>}
      <HealthControls
        id={characterId}
        onDeath={() => openDialog(<FallDialog id={id} carrier={carrier} party={comrades} dead />)}
      />
    </div>
  );
}

export function TravellerDetails({ id, characterId }: { id: number; characterId: number }): ReactNode {
  const party = useRoad(id).data?.manifest.carriers ?? [];
  const carrier = party.find((one) => one.id === characterId);
  if (!carrier) return null;
  const { name, state, packsDown, things, group } = carrier;
  const comrades = party.filter((one) => one.group === group);
  const button = (label: string, action: () => unknown): ReactNode => (
    <Button look="button small" onClick={action}>
      {label}
    </Button>
  );
  const run = (command: () => Promise<unknown>) => () => attempt(command).then(closePopover);
  const fall = (dead: boolean) => () =>
    openDialog(<FallDialog id={id} carrier={carrier} party={comrades} dead={dead} />);
  const characterIds = [characterId];
  return (
    <div className="details">
      <h3 className="name">{name}</h3>
      <div className="actions">
        {againstDroppingPack(marcherOf(carrier)) === null &&
          button(
            packsDown ? 'Pack up' : 'Pack down',
            run(() => send.road.setPacks.mutate({ id, characterIds, down: !packsDown })),
          )}
        {packsDown &&
          button(
            'Abandon the pack',
            run(() => send.road.abandonPacks.mutate({ id, characterIds, cache: false })),
          )}
        {state === 'well' && !carrier.vehicle && button('Falls…', fall(false))}
        {state === 'fallen' &&
          button('Gets up…', () =>
            openDialog(
              <RoadEventDialog
                id={id}
                title={`${name} is up again`}
                event={{ kind: 'rise', characterId }}
                submit="Hand over"
                without="Move no gear"
              />,
            ),
          )}
        {state !== 'well' && button('Bearers and gear…', fall(state === 'dead'))}
        {state !== 'dead' && button(isPerson(carrier) ? 'Dies…' : 'Dies or is lost…', fall(true))}
      </div>
      <TravellerHealth id={id} characterId={characterId} headless />
      {isPerson(carrier) && <TravellerCombat id={id} carrier={carrier} />}
      <details>
        <summary>All that {name} has</summary>
        <div className="chips">
          {things.map((thing) => (
            <button
              key={JSON.stringify(thing)}
              type="button"
              className="chip"
              onClick={() =>
                replacePopover(thing.name, <HeldThing id={id} carrierId={characterId} thing={thing} />)
              }
            >
              {nameThing(thing)}
            </button>
          ))}
        </div>
      </details>
      {state === 'well' && (
        <details open={isBoat(carrier)}>
          <summary>Orders</summary>
          <div className="details">
            <MarchingOrders id={id} carrier={carrier} party={comrades} />
          </div>
        </details>
      )}
    </div>
  );
}
