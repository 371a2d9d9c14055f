import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { COMBAT_TOTALS } from '#shared/combat/combat.ts';
import { fatigueLevel } from '#shared/health/fatigue.ts';
import { fatiguePenalty, isHelpless, woundPenalty } from '#shared/health/penalties.ts';
import { describeWounds } from '#shared/health/wounds.ts';
import { signed } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';
import { type Column, DataTable } from '../components/DataTable.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { attempt } from '../components/Notices.tsx';
import { openPopover } from '../components/overlays.tsx';
import { TotalFigure } from '../roster/CombatTable.tsx';
import { TravellerDetails, TravellerHealth } from './TravellerDetails.tsx';
import './fight.css';

type Fighter = Outputs['road']['fight'][number];

function InHand({ id, fighter }: { id: number; fighter: Fighter }): ReactNode {
  const { name, line, choices, state } = fighter;
  if (isHelpless(fighter)) return <span className="tag urgent">does nothing</span>;
  return (
    <span className="in-hand">
      {state === 'fallen' && <span className="tag">fallen</span>}
      {line && (
        <select
          aria-label={`${name}: in hand`}
          title={[line.name, ...line.warnings].join('\n')}
          value={line.name}
          onChange={({ target }) =>
            attempt(send.road.takeInHand.mutate({ id, characterId: fighter.id, inHand: target.value }))
          }
        >
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      )}
    </span>
  );
}

function columnsOf(id: number): Column<Fighter>[] {
  const harm = (
    title: string,
    width: number,
    words: (one: Fighter) => string,
    penalty: typeof woundPenalty,
  ) => ({
    title,
    width,
    cell: (one: Fighter) => (
      <button
        type="button"
        className={penalty(one) < 0 ? 'harm hurt' : 'harm'}
        aria-haspopup="dialog"
        aria-label={`${one.name}: ${title} ${words(one)}`}
        title={words(one)}
        onClick={({ currentTarget }) =>
          openPopover(currentTarget, `${one.name}: health`, <TravellerHealth id={id} characterId={one.id} />)
        }
      >
        {penalty(one) < 0 && !isHelpless(one) && <b>{signed(penalty(one))}</b>} {words(one)}
      </button>
    ),
  });
  return [
    {
      title: 'Who',
      sortBy: ({ name }) => name,
      cell: ({ id: characterId, name }) => (
        <button
          type="button"
          className="name"
          aria-haspopup="dialog"
          onClick={({ currentTarget }) =>
            openPopover(currentTarget, name, <TravellerDetails id={id} characterId={characterId} />)
          }
        >
          {name}
        </button>
      ),
    },
    { title: 'In hand', cell: (fighter) => <InHand id={id} fighter={fighter} /> },
    ...COMBAT_TOTALS.map(
      ([total, title]): Column<Fighter> => ({
        title,
        width: 3.75,
        numeric: true,
        sortBy: ({ line }) => line?.[total]?.value ?? -1000,
        cell: (one) => (
          <TotalFigure
            of={`${one.name}: ${title}`}
            total={isHelpless(one) ? null : (one.line?.[total] ?? null)}
          />
        ),
      }),
    ),
    {
      title: 'Soak',
      width: 3.6,
      numeric: true,
      cell: ({ name, soak }) => <TotalFigure of={`${name}: Soak`} total={soak} />,
    },
    harm('Wounds', 7.2, ({ wounds }) => describeWounds(wounds) || 'None', woundPenalty),
    harm('Fatigue', 6.2, ({ fatigue }) => fatigueLevel(fatigue).name, fatiguePenalty),
  ];
}

/** Our side's totals before the die. */
export function FightView({ id }: { id: number }): ReactNode {
  return (
    <div className="fight">
      <Loaded query={useQuery(api.road.fight.queryOptions({ id }))}>
        {(fighters) => (
          <DataTable label="The fight" rows={fighters} columns={columnsOf(id)} empty="Nobody is left." />
        )}
      </Loaded>
    </div>
  );
}
