import { type ReactNode, useState } from 'react';
import { isPerson } from '#shared/characters/character.ts';
import { type Carrier, likeliestBearers } from '#shared/expedition/carrier.ts';
import { againstBearing, permitted } from '#shared/road/permits.ts';
import { Choice, nameOptions } from '../components/fields.tsx';
import { RoadEventDialog } from './RoadEventDialog.tsx';

type GearFate = 'share' | 'stay' | 'lost';

export function FallDialog({
  id,
  carrier,
  party,
  dead,
  afresh,
}: {
  id: number;
  carrier: Carrier;
  party: Carrier[];
  dead: boolean;
  /** Bearers are proposed, even for someone who is down already. */
  afresh?: boolean;
}): ReactNode {
  const able = permitted(party, carrier, againstBearing);
  // The fallen are carried unless the storyguide says otherwise; the dead are not.
  const suggested =
    afresh || (carrier.state === 'well' && !dead && isPerson(carrier))
      ? likeliestBearers(able, carrier)
      : carrier.bearerIds;
  const [bearers, setBearers] = useState([suggested[0] ?? 0, suggested[1] ?? 0]);
  const [gear, setGear] = useState<GearFate>('share');
  const bearer = (index: number, label: string): ReactNode => (
    <Choice
      label={label}
      value={bearers[index]}
      onChange={({ target }) => setBearers(bearers.with(index, Number(target.value)))}
      options={[[0, 'Nobody'], ...nameOptions(able)]}
    />
  );
  return (
    <RoadEventDialog
      id={id}
      title={`${carrier.name} ${dead ? (isPerson(carrier) ? 'is dead' : 'is lost') : 'has fallen'}`}
      event={{ kind: 'fall', characterId: carrier.id, dead, gear, bearerIds: bearers.filter(Boolean) }}
      submit="So be it"
      without="Move no gear"
    >
      <div className="row">
        {!carrier.vehicle && bearer(0, 'Carried by')}
        {!carrier.vehicle && bearer(1, 'And by')}
        <Choice
          label="The gear"
          value={gear}
          onChange={({ target }) => setGear(target.value as GearFate)}
          options={[
            ['share', 'Is shared out'],
            ['stay', dead && !bearers.some(Boolean) ? 'Is left with the body' : 'Stays where it is'],
            ['lost', 'Is lost'],
          ]}
        />
      </div>
    </RoadEventDialog>
  );
}
