import type { ReactNode } from 'react';
import type { HealthAdvice as Advice } from '#shared/road/health-advice.ts';
import { send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { DeathDialog } from '../health/health-dialogs.tsx';
import { FallDialog } from './FallDialog.tsx';
import { RoadEventDialog } from './RoadEventDialog.tsx';
import type { RoadProps } from './road-event-dialogs.tsx';
import './fight.css';

function follow({ id, road }: RoadProps, group: number, { action, remedy }: Advice): void {
  if (remedy.kind === 'rest') return void attempt(send.health.rest.mutate({ ids: remedy.ids, rest: 'hour' }));
  if (remedy.kind === 'seat' || remedy.kind === 'repack')
    return void openDialog(
      <RoadEventDialog id={id} title={action} event={{ ...remedy, group }} submit="So be it" />,
    );
  const party = road.manifest.carriers.filter((one) => one.group === group);
  const carrier = party.find((one) => one.id === remedy.characterId);
  if (!carrier) return;
  openDialog(
    remedy.kind === 'carry' ? (
      <FallDialog id={id} carrier={carrier} party={party} dead={false} afresh />
    ) : (
      <DeathDialog id={carrier.id} name={carrier.name} />
    ),
  );
}

/** Nothing, for a party that is well. */
export function HealthAdvice(props: RoadProps): ReactNode {
  const all = props.road.groups.flatMap(({ group, advice }) => advice.map((one) => ({ group, ...one })));
  if (all.length === 0) return null;
  return (
    <ul className="health-advice" aria-label="For the wounded and weary">
      {all.map((advice) => (
        <li key={`${advice.group} ${advice.action}`}>
          <Button look="link" onClick={() => follow(props, advice.group, advice)}>
            {advice.action}
          </Button>
          : {advice.effect}
        </li>
      ))}
    </ul>
  );
}
