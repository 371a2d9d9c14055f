import { type ReactNode, useRef, useState } from 'react';
import { describeParty } from '#shared/expedition/manifest.ts';
import { againstDroppingPack, marcherOf } from '#shared/road/permits.ts';
import { formatMiles } from '#shared/tasks/travel.ts';
import { listed } from '#shared/words.ts';
import { send } from '../api/client.ts';
import { Button, MenuButton, type MenuEntry } from '../components/Button.tsx';
import { useKeys } from '../components/keys.ts';
import { Loaded } from '../components/Loaded.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { Screen } from '../components/Screen.tsx';
import { HomecomingDialog } from '../expeditions/HomecomingDialog.tsx';
import type { Terms } from '../expeditions/terms.ts';
import { printExpedition } from '../printing/PrintDialog.tsx';
import { RollDialog } from '../rolls/PartyRoll.tsx';
import { DaysDialog, passADay } from './DaysDialog.tsx';
import { FetchDialog } from './FetchDialog.tsx';
import { FightView } from './FightView.tsx';
import { HealthAdvice } from './HealthAdvice.tsx';
import { RoadAside } from './RoadAside.tsx';
import { RoadCarriers } from './RoadCarriers.tsx';
import { CacheDialog, SplitDialog, StoneDialog } from './road-dialogs.tsx';
import { JoinDialog, LootDialog, RepackDialog } from './road-event-dialogs.tsx';
import { groupName, type RoadView, useRoad } from './use-road.ts';
import './road.css';

/** For each group apart, since they are not in the same place. */
function leavingPacks(id: number, road: RoadView): MenuEntry[] {
  const down = Map.groupBy(
    road.manifest.carriers.filter(({ packsDown }) => packsDown),
    ({ group }) => group,
  );
  return [...down].flatMap(([group, those]) => {
    const whose = road.groups.length > 1 ? `: ${groupName(road, group)}` : '';
    const leave = (cache: boolean) => () =>
      attempt(send.road.abandonPacks.mutate({ id, cache, characterIds: those.map((one) => one.id) }));
    return [
      [`Abandon the packs that are down${whose}`, leave(false)],
      [`Hide the packs that are down${whose}`, leave(true)],
    ];
  });
}

/** A whole group has its packs down, and not only someone who is about to climb. */
const isAmbushed = ({ manifest }: RoadView): boolean =>
  [
    ...Map.groupBy(
      manifest.carriers.filter((one) => againstDroppingPack(marcherOf(one)) === null),
      ({ group }) => group,
    ).values(),
  ].some((walkers) => walkers.every(({ packsDown }) => packsDown));

/** The view follows the packs, until the storyguide chooses the other. */
function useFightView(road: RoadView): [shown: boolean, toggle: () => void] {
  const ambushed = isAmbushed(road);
  const [view, setView] = useState({ ambushed, shown: ambushed });
  if (view.ambushed !== ambushed) setView({ ambushed, shown: ambushed });
  return [view.shown, () => setView({ ambushed, shown: !view.shown })];
}

function OnTheRoad({ terms, road }: { terms: Terms; road: RoadView }): ReactNode {
  const { id } = terms;
  const { name, days, daysPassed, carriers } = road.manifest;
  const [sought, setSought] = useState('');
  const finder = useRef<HTMLInputElement>(null);
  const down = carriers.some(({ packsDown }) => packsDown);
  const props = { id, road };
  const [fight, toggleFight] = useFightView(road);
  const fighting = fight && sought === '';

  const keyed = {
    p: [down ? 'Packs up' : 'Packs down', () => attempt(send.road.setPacks.mutate({ id, down: !down }))],
    d: ['A day passes', () => attempt(passADay(props))],
    c: ['Party roll', () => openDialog(<RollDialog who={id} />)],
    l: ['Loot', () => openDialog(<LootDialog {...props} />)],
    b: ['Shift a block', () => openDialog(<StoneDialog {...props} />)],
    s: ['Split', () => openDialog(<SplitDialog {...props} />)],
  } satisfies Record<string, [string, () => unknown]>;
  useKeys({
    ...Object.fromEntries(Object.entries(keyed).map(([key, [, action]]) => [key, action])),
    f: toggleFight,
    '/': () => finder.current?.focus(),
  });

  return (
    <Screen
      title={name}
      className="at-table"
      subtitle={`${daysPassed < days ? `Day ${daysPassed + 1} of ${days}` : `After ${daysPassed} days`} · ${describeParty(carriers.filter(({ state }) => state !== 'dead'))} · ${listed(new Set(road.groups.map(({ pace }) => formatMiles(pace.value))))} miles a day`}
      actions={
        <>
          <input
            ref={finder}
            type="search"
            aria-label="Who has it?"
            placeholder="Who has the…  ( / )"
            value={sought}
            onChange={({ target }) => setSought(target.value)}
            onKeyDown={({ key, currentTarget }) => {
              if (key !== 'Escape') return;
              setSought('');
              currentTarget.blur();
            }}
          />
          <Button onClick={() => printExpedition(id, true)}>Print</Button>
          <Button look="button primary" onClick={() => openDialog(<HomecomingDialog terms={terms} />)}>
            Come home
          </Button>
        </>
      }
      aside={!fighting && ['Food, way and log', <RoadAside key="aside" {...props} />]}
    >
      <div className="toolbar">
        {Object.entries(keyed).map(([key, [label, action]]) => (
          <Button key={key} onClick={action} aria-keyshortcuts={key}>
            {label} <kbd aria-hidden>{key.toUpperCase()}</kbd>
          </Button>
        ))}
        {(fight || down) && (
          <Button onClick={toggleFight} aria-keyshortcuts="f">
            {fight ? 'Loads' : 'The fight'} <kbd aria-hidden>F</kbd>
          </Button>
        )}
        <MenuButton
          label="More"
          entries={[
            ...leavingPacks(id, road),
            !fight && !down && ['The fight, as they stand', toggleFight],
            ['Days, rations and foraging…', () => openDialog(<DaysDialog {...props} />)],
            ['Share out again…', () => openDialog(<RepackDialog {...props} />)],
            ['Leave a cache…', () => openDialog(<CacheDialog {...props} />)],
            ['Fetch a cache…', () => openDialog(<FetchDialog {...props} />)],
            ['A latecomer joins…', () => openDialog(<JoinDialog {...props} />)],
            ['The whole log', () => go({ screen: 'ledger', filter: { expeditionId: id } })],
            ['Print the manifest as it left', () => printExpedition(id)],
          ]}
        />
      </div>
      {fighting ? <FightView id={id} /> : <RoadCarriers {...props} sought={sought} />}
      <HealthAdvice {...props} />
    </Screen>
  );
}

export function RoadScreen({ terms }: { terms: Terms }): ReactNode {
  return <Loaded query={useRoad(terms.id)}>{(road) => <OnTheRoad terms={terms} road={road} />}</Loaded>;
}
