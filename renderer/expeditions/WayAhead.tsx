import type { ReactNode } from 'react';
import type { Rations } from '#shared/expedition/party.ts';
import { daysFor, describeFoodFor, type Way } from '#shared/tasks/journey.ts';
import { describePace } from '#shared/tasks/travel.ts';
import type { Total } from '#shared/total.ts';
import { parseAmount } from '#shared/typed/figures.ts';
import { counted, formatNumber } from '#shared/words.ts';
import { send } from '../api/client.ts';
import { Figure } from '../components/Figure.tsx';
import { LiveInput } from '../components/live-fields.tsx';
import { Facts, Sentences } from '../components/Screen.tsx';
import { parseStay } from './journey-fields.tsx';

interface Props {
  id: number;
  group: number;
  /** Before each label, where the party is split. */
  whose: string;
  pace: Total;
  way: Way | null;
  food: { rations: number; eaters: number };
  rations: Rations;
}

const PARTS = [
  ['out', 'Miles to the site', parseAmount],
  ['stay', 'Days there', parseStay],
  ['back', 'Miles back', parseAmount],
] as const;

/** A group's pace and, on a journey in miles, what is left of it and whether the food lasts. */
export function WayAhead({ id, group, whose, pace, way, food, rations }: Props): ReactNode {
  const left = way && pace.value ? daysFor(way, pace.value) : null;
  const supply = left && describeFoodFor(left.value, food, rations);
  const fields = PARTS.flatMap(([part, label, parse]) => {
    if (!way) return [];
    const field = (
      <LiveInput
        aria-label={whose + label}
        value={formatNumber(way[part])}
        onCommit={(typed) =>
          send.expeditions.changeWay.mutate({ id, group, changes: { [part]: parse(typed) } })
        }
      />
    );
    return [[label, field] as const];
  });
  return (
    <div className="inline-field wide">
      <Facts
        facts={[
          [
            'Pace',
            <Figure key="pace" of={`${whose}Pace`} working={pace.working}>
              {describePace(pace.value)}
            </Figure>,
          ],
          ...fields,
          left !== null && [
            'Still to go',
            <Figure key="left" of={`${whose}Still to go`} working={left.working.split('; ')}>
              {counted(left.value, 'day')}
            </Figure>,
          ],
        ]}
      />
      {way && !left && <Sentences className="warnings" lines={[`${pace.working}.`]} />}
      {supply && <Sentences className={supply.lasts ? 'sentences' : 'warnings'} lines={[supply.words]} />}
    </div>
  );
}
