import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { isPerson, sortOf } from '#shared/characters/character.ts';
import { isBoat } from '#shared/characters/vehicles.ts';
import type { Carrier } from '#shared/expedition/carrier.ts';
import { tiesOf } from '#shared/expedition/manifest-words.ts';
import type { Orders } from '#shared/expedition/party.ts';
import { describeHarm, fitnessToTravel } from '#shared/health/penalties.ts';
import { againstRiding, permitted } from '#shared/road/permits.ts';
import { api, send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { Choice, nameOptions, type Option } from '../components/fields.tsx';
import { LiveTick } from '../components/live-fields.tsx';
import { attempt } from '../components/Notices.tsx';
import { closePopover } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { CombatTable } from '../roster/CombatTable.tsx';

/** The orders that differ from the usual, for a carrier's row. */
export function orderTags(carrier: Carrier, party: readonly Carrier[]): (string | false)[] {
  const { role, takesShare, carriesPack, ceiling, loadFirst, leavesArms } = carrier;
  const slowed = carrier.state === 'well' && fitnessToTravel(carrier) !== 'fit';
  return [
    carrier.state !== 'dead' && describeHarm(carrier),
    slowed && carrier.keepsUp && 'keeps up',
    (!takesShare || (slowed && !carrier.sharesHurt)) && role !== 'magus' && 'no share',
    !carriesPack && (role === 'grog' || role === 'companion') && 'no pack',
    ceiling !== null && `at most ${ceiling}`,
    loadFirst && 'load first',
    leavesArms && 'pack-grog',
    ...tiesOf(carrier, party),
  ];
}

interface Props {
  id: number;
  carrier: Carrier;
  party: readonly Carrier[];
}

const CEILINGS: Option[] = [
  ['', 'No ceiling'],
  ...[0, 1, 2, 3, 4].map((level): Option => [level, `At most ${level}`]),
];

/** The orders that may change on the road too. */
export function MarchingOrders({ id, carrier, party }: Props): ReactNode {
  const order = (orders: Partial<Orders>): Promise<unknown> =>
    send.expeditions.giveOrders.mutate({ id, characterId: carrier.id, orders });
  const choice = (label: string, key: 'ceiling' | 'mountId' | 'cartId', options: Option[]): ReactNode =>
    options.length > 1 && (
      <Choice
        label={label}
        value={carrier[key] ?? ''}
        options={options}
        onChange={({ target: { value } }) => attempt(order({ [key]: value === '' ? null : Number(value) }))}
      />
    );
  const carts = nameOptions(party.filter((one) => sortOf(one) === 'cart' && one.state === 'well'));
  const embark = (aboard: boolean) => () =>
    attempt(send.expeditions.embark.mutate({ id, boatId: carrier.id, aboard }));
  return (
    <>
      {fitnessToTravel(carrier) === 'fit' ? (
        <LiveTick checked={carrier.takesShare} onChange={(takesShare) => order({ takesShare })}>
          Takes a share
        </LiveTick>
      ) : (
        <>
          <LiveTick
            checked={carrier.takesShare && carrier.sharesHurt}
            onChange={(sharesHurt) => order({ sharesHurt, ...(sharesHurt && { takesShare: true }) })}
          >
            Takes a share, though hurt
          </LiveTick>
          <LiveTick checked={carrier.keepsUp} onChange={(keepsUp) => order({ keepsUp })}>
            Keeps up, and rolls for the strain each day
          </LiveTick>
        </>
      )}
      {isBoat(carrier) && (
        <div className="actions">
          <Button look="button small" onClick={embark(true)}>
            All aboard
          </Button>
          <Button look="button small" onClick={embark(false)}>
            All ashore
          </Button>
        </div>
      )}
      {!carrier.vehicle && (
        <>
          <LiveTick checked={carrier.loadFirst} onChange={(loadFirst) => order({ loadFirst })}>
            Load first
          </LiveTick>
          <div className="row">
            {choice('Encumbrance', 'ceiling', CEILINGS)}
            {choice(isPerson(carrier) ? 'Rides' : 'Goes', 'mountId', [
              ['', 'On foot'],
              ...nameOptions(permitted(party, carrier, againstRiding)),
            ])}
            {choice(isPerson(carrier) ? 'Drives' : 'Draws', 'cartId', [['', 'No cart'], ...carts])}
          </div>
        </>
      )}
    </>
  );
}

export function TravellerCombat({ id, carrier }: Omit<Props, 'party'>): ReactNode {
  const { data: combatProfile } = useQuery(
    api.expeditions.combatProfile.queryOptions({ id, characterId: carrier.id }),
  );
  return combatProfile && <CombatTable combatProfile={combatProfile} packsDown={carrier.packsDown} />;
}

export function CarrierOrders(props: Props): ReactNode {
  const { id, carrier } = props;
  const order = (orders: Partial<Orders>): Promise<unknown> =>
    send.expeditions.giveOrders.mutate({ id, characterId: carrier.id, orders });
  return (
    <div className="details">
      <h3 className="name">{carrier.name}</h3>
      {isPerson(carrier) && (
        <>
          <LiveTick checked={carrier.carriesPack} onChange={(carriesPack) => order({ carriesPack })}>
            Carries a pack
          </LiveTick>
          <LiveTick checked={carrier.leavesArms} onChange={(leavesArms) => order({ leavesArms })}>
            Pack-grog: leaves arms at home
          </LiveTick>
        </>
      )}
      <MarchingOrders {...props} />
      {isPerson(carrier) && (
        <details>
          <summary>Combat totals</summary>
          <TravellerCombat id={id} carrier={carrier} />
        </details>
      )}
      <div className="actions">
        <Button
          look="button small"
          onClick={() => {
            closePopover();
            go({ screen: 'roster', id: carrier.id });
          }}
        >
          Standing gear
        </Button>
        <Button
          look="button small"
          onClick={() =>
            attempt(send.expeditions.changeParty.mutate({ id, leave: [carrier.id] })).then(closePopover)
          }
        >
          Leave at home
        </Button>
      </div>
    </div>
  );
}
