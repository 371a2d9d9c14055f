import type { ReactNode } from 'react';
import { indexById } from '#shared/collections.ts';
import { describeParty } from '#shared/expedition/manifest.ts';
import { describeVerdict, sharedColumn } from '#shared/expedition/manifest-words.ts';
import { formatPounds } from '#shared/load/weight.ts';
import { counted } from '#shared/words.ts';
import { send } from '../api/client.ts';
import { Button, MenuButton } from '../components/Button.tsx';
import { Figure } from '../components/Figure.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog, openPopover } from '../components/overlays.tsx';
import { Screen } from '../components/Screen.tsx';
import { PartyDialog } from '../expeditions/party-dialogs.tsx';
import type { Terms } from '../expeditions/terms.ts';
import { printExpedition } from '../printing/PrintDialog.tsx';
import { BoardAside } from './BoardAside.tsx';
import { AbsentDialog, CargoDialog, DepartDialog, describeLacking, TermsDialog } from './board-dialogs.tsx';
import { CarrierOrders, orderTags } from './CarrierOrders.tsx';
import { CarrierTable } from './CarrierTable.tsx';
import { Chip } from './Chip.tsx';
import { LoadLegend } from './LoadBar.tsx';
import { ThingDetails } from './ThingDetails.tsx';
import { type Board, useBoard } from './use-board.ts';

function Verdict({ manifest, pinned, lacking }: Board): ReactNode {
  const [verdict, meaning] = describeVerdict(
    manifest,
    Object.keys(pinned).length > 0 ? ', given your pins' : '',
  );
  if (lacking.length > 0 && manifest.leftBehind.length === 0) {
    return (
      <p>
        <strong>Not ready.</strong> {describeLacking(lacking)} Restock in the armory puts it back on them.
      </p>
    );
  }
  return (
    <p>
      <strong>{verdict}</strong> {meaning}
    </p>
  );
}

function Carriers({ board }: { board: Board }): ReactNode {
  const {
    terms: { id },
    manifest: { carriers, leftBehind },
    pinned,
    moved,
  } = board;
  const party = indexById(carriers);
  const idle = carriers.filter(
    (one) =>
      one.role === 'magus' && !one.takesShare && !one.carriesPack && !one.things.some(({ shared }) => shared),
  );
  const orders = (characterId: number): ReactNode => <DraftOrders id={id} characterId={characterId} />;
  return (
    <>
      <div className="toolbar verdict" role="status">
        <Verdict {...board} />
        <span className="spacer" />
        <LoadLegend />
      </div>
      {leftBehind.length > 0 && (
        <fieldset className="chips left-behind" aria-label="Left behind">
          <strong>Left behind</strong>
          {leftBehind.map((thing) => (
            <Chip key={thing.itemId} thing={thing} fromId={null}>
              <ThingDetails id={id} itemId={thing.itemId} carrierId={null} />
            </Chip>
          ))}
        </fieldset>
      )}
      <CarrierTable
        carriers={carriers.filter((carrier) => !idle.includes(carrier))}
        tags={(carrier) => [
          board.away.some((one) => one.id === carrier.id) && 'away',
          board.lacking.some((one) => one.id === carrier.id) && 'short of kit',
          ...orderTags(carrier, carriers),
        ]}
        details={(carrier) => orders(carrier.id)}
        onDrop={({ thing: { itemId, quantity }, fromId }, to) =>
          attempt(send.expeditions.pin.mutate({ id, itemId, quantity, fromId, toId: to.id }))
        }
        chips={(carrier) =>
          carrier.things
            .filter(({ shared }) => shared)
            .map((thing) => (
              <Chip
                key={`${thing.itemId} ${thing.place}`}
                thing={thing}
                fromId={carrier.id}
                pinned={pinned[carrier.id]?.[thing.itemId]}
                moved={moved.some(({ toId, itemId }) => toId === carrier.id && itemId === thing.itemId)}
              >
                <ThingDetails id={id} itemId={thing.itemId} carrierId={carrier.id} />
              </Chip>
            ))
        }
      >
        {idle.length > 0 && (
          <p className="idle">
            With no pack and no share:
            {idle.map((magus) => (
              <button
                key={magus.id}
                type="button"
                className="name"
                onClick={({ currentTarget }) => openPopover(currentTarget, magus.name, orders(magus.id))}
              >
                {magus.name}{' '}
                <small>
                  Enc. {magus.marching.encumbrance}
                  {magus.mountId !== null && `, on ${party.get(magus.mountId)?.name}`}
                </small>
              </button>
            ))}
          </p>
        )}
      </CarrierTable>
    </>
  );
}

function DraftOrders({ id, characterId }: { id: number; characterId: number }): ReactNode {
  const party = useBoard(id).data?.manifest.carriers ?? [];
  const carrier = party.find((one) => one.id === characterId);
  return carrier && <CarrierOrders id={id} carrier={carrier} party={party} />;
}

export function PackBoard({ terms: { id } }: { terms: Terms }): ReactNode {
  return (
    <Loaded query={useBoard(id)}>
      {(board) => {
        const { terms, manifest, pinned } = board;
        return (
          <Screen
            title={terms.name}
            subtitle={
              <>
                {`Draft · ${counted(terms.days, 'day')} · ${describeParty(manifest.carriers) || 'nobody'} · `}
                <Figure
                  of="Shared gear"
                  column={sharedColumn(manifest)}
                >{`${formatPounds(manifest.sharedWeight)} shared`}</Figure>
              </>
            }
            actions={
              <>
                <Button
                  onClick={() =>
                    openDialog(<PartyDialog id={id} party={manifest.carriers.map((carrier) => carrier.id)} />)
                  }
                >
                  Party
                </Button>
                <Button onClick={() => openDialog(<CargoDialog id={id} />)}>Add cargo</Button>
                <MenuButton
                  label="More"
                  entries={[
                    ['Name, leader, date and notes…', () => openDialog(<TermsDialog {...board} />)],
                    ['Share out afresh', () => attempt(send.expeditions.planAfresh.mutate({ id }))],
                    Object.keys(pinned).length > 0 && [
                      'Unpin everything',
                      () => attempt(send.expeditions.unpin.mutate({ id })),
                    ],
                    ['Discard this draft', () => attempt(send.expeditions.discard.mutate({ id }))],
                  ]}
                />
                <Button onClick={() => printExpedition(id)}>Print</Button>
                <Button
                  look="button primary"
                  onClick={() =>
                    openDialog(
                      board.away.length > 0 ? <AbsentDialog {...board} /> : <DepartDialog {...board} />,
                    )
                  }
                >
                  Depart
                </Button>
              </>
            }
            aside={['Provisions and advice', <BoardAside key="aside" {...board} />]}
          >
            <Carriers board={board} />
          </Screen>
        );
      }}
    </Loaded>
  );
}
