import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatMeasure } from '#shared/load/weight.ts';
import { stackName } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { Section } from '../components/Screen.tsx';
import { KitDialog } from './KitDialog.tsx';

function KitCard({ kit }: { kit: Outputs['armory']['kits'][number] }): ReactNode {
  const { id, name, liberGregis, lines } = kit;
  return (
    <Section
      title={name}
      action={
        <div className="actions">
          <Button
            look="button small"
            onClick={() =>
              attempt(
                liberGregis
                  ? send.armory.restoreKit.mutate(liberGregis)
                  : send.armory.deleteKit.mutate({ id }),
              )
            }
          >
            {liberGregis ? 'Restore' : 'Delete'}
          </Button>
          <Button look="button small" onClick={() => openDialog(<KitDialog kit={kit} />)}>
            Edit
          </Button>
        </div>
      }
    >
      <ul className="thing-list">
        {[...lines.entries()].map(([row, { item, or, count, perMagus, spread }]) => (
          <li key={row}>
            <span>
              {stackName(or ? `${item.name} or ${or.name.toLowerCase()}` : item.name, count)}{' '}
              <small>
                {[perMagus && 'for each magus', spread && 'on different backs'].filter(Boolean).join(', ')}
              </small>
            </span>
            <small>
              {formatMeasure(item)}
              {count > 1 && ' each'}
            </small>
          </li>
        ))}
      </ul>
      {liberGregis && <small>Food is added by the number of days.</small>}
    </Section>
  );
}

export function Kits(): ReactNode {
  const { data: kits = [] } = useQuery(api.armory.kits.queryOptions());
  return (
    <div className="scrolls columns kits">
      {kits.map((kit) => (
        <KitCard key={kit.id} kit={kit} />
      ))}
      <Section title="Another kit">
        <p className="muted">
          Climbing gear, a chirurgeon's bag: a list to add to an expedition, or issue to a character, in one
          step.
        </p>
        <Button onClick={() => openDialog(<KitDialog />)}>New kit</Button>
      </Section>
    </div>
  );
}
