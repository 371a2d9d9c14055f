import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CombatLine } from '#shared/combat/combat.ts';
import { PLACE_NAMES } from '#shared/expedition/party.ts';
import { type CarriedThing, describeLoad, nameThing } from '#shared/expedition/thing.ts';
import { againstHanding, mayWear, permitted } from '#shared/road/permits.ts';
import { formatTotal } from '#shared/total.ts';
import { api, send } from '../api/client.ts';
import type { Inputs } from '../api/types.ts';
import { MoveTo } from '../board/MoveTo.tsx';
import { Button } from '../components/Button.tsx';
import { attempt } from '../components/Notices.tsx';
import { closePopover } from '../components/overlays.tsx';
import { useRoad } from './use-road.ts';

function describeTrial({ damage, warnings, spannings }: CombatLine): string {
  const [quickest] = spannings ?? [];
  return (
    warnings[0] ??
    `Damage ${formatTotal(damage)}${quickest ? `; ${quickest.name}, ${quickest.reloadRounds} rounds to reload` : ''}`
  );
}

/** All that can happen to a thing on the road. A bow handed over is taken in hand, so each taker shows what they would do with it. */
export function HeldThing({
  id,
  carrierId,
  thing,
}: {
  id: number;
  carrierId: number;
  thing: CarriedThing;
}): ReactNode {
  const party = useRoad(id).data?.manifest.carriers ?? [];
  const { data: trials } = useQuery(
    api.road.trials.queryOptions({ id, itemId: thing.itemId }, { enabled: thing.missile }),
  );
  const holder = party.find((one) => one.id === carrierId);
  const takers = holder ? permitted(party, holder, againstHanding) : [];
  const held = (quantity: number): Inputs['road']['recordMishap']['held'] => ({
    ...thing,
    characterId: carrierId,
    quantity,
  });
  const act = (label: string, command: () => Promise<unknown>): ReactNode => (
    <Button look="button small" onClick={() => attempt(command).then(closePopover)}>
      {label}
    </Button>
  );
  const worn = thing.place === 'worn';
  return (
    <div className="details">
      <h3 className="name">
        {nameThing(thing)}{' '}
        <small>
          {describeLoad(thing)}, {PLACE_NAMES[thing.place]}
        </small>
      </h3>
      <MoveTo
        title="Hand to"
        thing={thing}
        carriers={takers.filter((one) => one.id !== carrierId)}
        remark={(to) => trials?.[to.id] && describeTrial(trials[to.id] as CombatLine)}
        move={(to, quantity) =>
          send.road.handOver.mutate({
            id,
            held: held(quantity),
            toId: to.id,
            worn: (worn || thing.missile) && mayWear(to),
          })
        }
      >
        {(quantity) => {
          const recordMishap = (kind: Inputs['road']['recordMishap']['kind']) => () =>
            send.road.recordMishap.mutate({ id, held: held(quantity()), kind });
          return (
            <div className="actions">
              {act('Use up', recordMishap('use'))}
              {act('Lose', recordMishap('write-off'))}
              {thing.condition === 'sound'
                ? act('Break', recordMishap('damage'))
                : act('Mend', recordMishap('repair'))}
              {act('Cache', () => send.road.cache.mutate({ id, held: [held(quantity())] }))}
              {holder &&
                takers.includes(holder) &&
                mayWear(holder) &&
                act(worn ? 'Stow' : 'Wear', () =>
                  send.road.handOver.mutate({ id, held: held(quantity()), toId: carrierId, worn: !worn }),
                )}
            </div>
          );
        }}
      </MoveTo>
    </div>
  );
}
