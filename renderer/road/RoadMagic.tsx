import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { effectFigures } from '#shared/devices/effects.ts';
import { pawnsOf } from '#shared/vis/pawns.ts';
import { stackName } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import { holdingKey } from '../armory/StockActionDialog.tsx';
import { Button } from '../components/Button.tsx';
import { KeepingTags } from '../components/keeping-fields.tsx';
import { attempt } from '../components/Notices.tsx';
import { Section } from '../components/Screen.tsx';
import { UseButton } from '../devices/UseButton.tsx';
import './road-magic.css';

/** The party's devices and vis, each a click from being used. */
export function RoadMagic({ id }: { id: number }): ReactNode {
  const { data: devices = [] } = useQuery(api.devices.list.queryOptions({ expeditionId: id }));
  const { data: lots = [] } = useQuery(api.vis.lots.queryOptions({ expeditionId: id }));
  if (devices.length + lots.length === 0) return null;
  return (
    <Section title="Vis and devices">
      <ul className="thing-list road-magic">
        {devices.flatMap(({ item, stacks }) =>
          stacks.map((stack) => (
            <li key={holdingKey(stack)}>
              <span>
                {stackName(item.name, stack.quantity)} <KeepingTags item={item} />{' '}
                <small>{stack.holder}</small>
                {[...(item.effects ?? [null]).entries()].map(([place, effect]) => (
                  <span key={place} className="effect">
                    <small title={effect?.trigger}>
                      {effect &&
                        `${effect.name} ${effectFigures(effect)}${effect.penetration > 0 ? `, Penetration ${effect.penetration}` : ''}`}
                    </small>
                    <UseButton item={item} stack={stack} effect={place} />
                  </span>
                ))}
              </span>
            </li>
          )),
        )}
        {lots.map((lot) => (
          <li key={holdingKey(lot)}>
            <span>
              {pawnsOf(lot.quantity, lot.art)} <KeepingTags item={lot.item} />
              <small className="block">
                {lot.holder}
                {lot.owner && `, ${lot.owner}'s own`}
              </small>
            </span>
            <Button
              look="button small"
              aria-label={`Spend 1 of ${lot.item.name} from ${lot.holder}`}
              onClick={() => attempt(send.vis.spendLot.mutate({ stack: { ...lot, quantity: 1 } }))}
            >
              Spend 1
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
