import type { ReactNode } from 'react';
import { mergeQuantities } from '#shared/collections.ts';
import { asItStands, type Carrier } from '#shared/expedition/carrier.ts';
import type { CarriedThing } from '#shared/expedition/thing.ts';
import { againstHanding, marcherOf, mayWear } from '#shared/road/permits.ts';
import { counted, fold, listed, stackName } from '#shared/words.ts';
import { send } from '../api/client.ts';
import { orderTags } from '../board/CarrierOrders.tsx';
import { CarrierTable } from '../board/CarrierTable.tsx';
import { Chip } from '../board/Chip.tsx';
import { Figure, penaltyClass } from '../components/Figure.tsx';
import { attempt } from '../components/Notices.tsx';
import { HeldThing } from './HeldThing.tsx';
import { TravellerDetails } from './TravellerDetails.tsx';
import { groupName, type RoadView } from './use-road.ts';

export function HeldChips({
  id,
  carrier,
  things,
}: {
  id: number;
  carrier: Carrier;
  things: CarriedThing[];
}): ReactNode {
  return things.map((thing) => (
    <Chip
      key={`${thing.itemId} ${thing.place} ${thing.condition} ${thing.ownerId}`}
      thing={thing}
      fromId={carrier.id}
    >
      <HeldThing id={id} carrierId={carrier.id} thing={thing} />
    </Chip>
  ));
}

type Matches = (thing: Pick<CarriedThing, 'name'>) => boolean;

function Found({ road: { manifest, cached }, matches }: { road: RoadView; matches: Matches }): ReactNode {
  const carried = manifest.carriers.flatMap(({ name: holder, things }) =>
    things.filter(matches).map((thing) => ({ ...thing, holder })),
  );
  const held = [...carried, ...cached.filter(matches)];
  const answers = [...Map.groupBy(held, ({ name }) => name)].slice(0, 3);
  return (
    <div className="answer" role="status">
      {answers.length === 0 && <strong>Nobody has that.</strong>}
      {answers.map(([name, stacks]) => (
        <strong key={name}>
          {name}:{' '}
          {listed(
            mergeQuantities(stacks, ({ holder }) => holder)
              .slice(0, 12)
              .map(({ holder, quantity }) => stackName(holder, quantity)),
          )}
        </strong>
      ))}
    </div>
  );
}

function Encumbrance({ carrier: { name, state, marching } }: { carrier: Carrier }): ReactNode {
  if (state !== 'well') return '—';
  return (
    <Figure
      of={`${name}: Encumbrance`}
      working={marching.working}
      className={penaltyClass(marching.encumbrance)}
    >
      {marching.encumbrance}
    </Figure>
  );
}

export function RoadCarriers({
  id,
  road,
  sought,
}: {
  id: number;
  road: RoadView;
  sought: string;
}): ReactNode {
  const carriers = road.manifest.carriers.map(asItStands);
  const marchers = carriers.map(marcherOf);
  const wanted = fold(sought);
  // Nobody at the table asks for a hawser.
  const matches: Matches = ({ name }) =>
    wanted !== '' && [fold(name), fold(name).replace('hawser', 'rope')].some((one) => one.includes(wanted));
  // The rest of what each has is behind their name.
  const onShow = (thing: CarriedThing): boolean =>
    thing.shared || thing.missile || thing.place === 'extra' || matches(thing);
  const plightTags = ({ state, packsDown, hungryDays, thirstyDays, group }: Carrier): (string | false)[] => [
    road.groups.length > 1 && groupName(road, group),
    state !== 'well' && state,
    packsDown && 'pack down',
    hungryDays > 0 && state !== 'dead' && `${counted(hungryDays, 'day')} hungry`,
    thirstyDays > 0 && state !== 'dead' && `${counted(thirstyDays, 'day')} thirsty`,
  ];
  return (
    <>
      {wanted !== '' && <Found road={road} matches={matches} />}
      <CarrierTable
        carriers={carriers.toSorted(
          (a, b) => Number(a.state === 'dead') - Number(b.state === 'dead') || a.group - b.group,
        )}
        penalty={{
          title: 'Encumbrance',
          cell: (carrier) => <Encumbrance carrier={carrier} />,
        }}
        tags={(carrier) => [...plightTags(carrier), ...orderTags(carrier, carriers)]}
        details={(carrier) => <TravellerDetails id={id} characterId={carrier.id} />}
        chips={(carrier) => <HeldChips id={id} carrier={carrier} things={carrier.things.filter(onShow)} />}
        accepts={({ fromId }, to) => {
          const giver = marchers.find(({ character }) => character.id === fromId);
          return giver !== undefined && againstHanding(marcherOf(to), giver, marchers) === null;
        }}
        onDrop={({ thing, fromId }, to) => {
          const held = { ...(thing as CarriedThing), characterId: Number(fromId) };
          void attempt(
            send.road.handOver.mutate({ id, held, toId: to.id, worn: held.place === 'worn' && mayWear(to) }),
          );
        }}
      />
    </>
  );
}
