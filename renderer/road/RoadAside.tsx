import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import type { Rations } from '#shared/expedition/party.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { counted } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { Figure } from '../components/Figure.tsx';
import { LiveInput } from '../components/live-fields.tsx';
import { attempt } from '../components/Notices.tsx';
import { Section, Sentences } from '../components/Screen.tsx';
import { WayAhead } from '../expeditions/WayAhead.tsx';
import { RoadMagic } from './RoadMagic.tsx';
import type { RoadProps } from './road-event-dialogs.tsx';
import { groupName, RATION_OPTIONS } from './use-road.ts';

function Log({ id }: { id: number }): ReactNode {
  const entries = useQuery(api.ledger.entries.queryOptions({ expeditionId: id })).data?.entries ?? [];
  return (
    <Section title="Log">
      <ol className="sentences">
        {entries.slice(0, 12).map(({ id: entryId, day, summary }) => (
          <li key={entryId}>
            {day !== null && <small>Day {day}:</small>} {summary}
          </li>
        ))}
      </ol>
    </Section>
  );
}

function Supply({ name, days }: { name: string; days: number | null }): ReactNode {
  if (days === null) return null;
  return days > 0 ? (
    <p>
      {name} for {counted(days, 'day')}
    </p>
  ) : (
    <Sentences className="warnings" lines={[`${name} will not last the day.`]} />
  );
}

/** One group may be ambushed while another marches on. */
function GroupPacks({ id, road, group }: RoadProps & { group: number }): ReactNode {
  const members = road.manifest.carriers.filter((carrier) => carrier.group === group);
  const down = !members.some(({ packsDown }) => packsDown);
  const label = down ? 'Packs down' : 'Packs up';
  return (
    <Button
      look="button small"
      aria-label={`${groupName(road, group)}: ${label}`}
      onClick={() =>
        attempt(send.road.setPacks.mutate({ id, down, characterIds: members.map((one) => one.id) }))
      }
    >
      {label}
    </Button>
  );
}

export function RoadAside({ id, road }: RoadProps): ReactNode {
  const {
    groups,
    manifest: { days, carriers },
  } = road;
  const firstChoice = useRef<HTMLSelectElement>(null);
  // The button goes with the group, so the focus moves on first.
  function rejoin(group: number): void {
    firstChoice.current?.focus();
    void attempt(send.road.rejoin.mutate({ id, group }));
  }
  return (
    <>
      <RoadMagic id={id} />
      {groups.map(({ group, food, water, fodder, lacks, rations, pace, way }) => (
        <Section
          key={group}
          title={groups.length > 1 ? groupName(road, group) : 'Food and pace'}
          action={
            group > 0 && (
              <Button look="button small" onClick={() => rejoin(group)}>
                Rejoin
              </Button>
            )
          }
        >
          <p>
            <Figure
              className="days-left"
              of="Food left"
              working={`${counted(food.rations, 'ration')} among ${food.eaters}, in whole days`}
            >
              {counted(food.days, 'day')}
            </Figure>{' '}
            <span className="muted">
              {counted(food.rations, 'ration')} for {food.eaters}
            </span>
          </p>
          <p className="inline-field">
            <select
              ref={group === 0 ? firstChoice : undefined}
              aria-label={`${groupName(road, group)}: daily ration`}
              value={rations}
              onChange={({ target }) =>
                attempt(send.road.setRations.mutate({ id, group, rations: target.value as Rations }))
              }
            >
              {RATION_OPTIONS.map(([key, name]) => (
                <option key={key} value={key}>
                  {key === 'none' ? 'No' : name} rations
                </option>
              ))}
            </select>
          </p>
          <Supply name="Water" days={water} />
          <Supply name="Fodder" days={fodder} />
          <WayAhead
            {...{ id, group, pace, way, food, rations }}
            whose={groups.length > 1 ? `${groupName(road, group)}: ` : ''}
          />
          {groups.length > 1 && <GroupPacks id={id} road={road} group={group} />}
          {lacks.length > 0 && <small className="block">Lacks: {lacks.join('; ')}.</small>}
        </Section>
      ))}
      <p className="inline-field">
        The trip lasts{' '}
        <LiveInput
          aria-label="Days in all"
          value={String(days)}
          onCommit={(typed) =>
            send.road.setLength.mutate({ id, days: parseWhole('The number of days', typed) })
          }
        />{' '}
        days.
      </p>
      <Sentences className="warnings" lines={carriers.flatMap(({ warnings }) => warnings).slice(0, 20)} />
      <Log id={id} />
    </>
  );
}
