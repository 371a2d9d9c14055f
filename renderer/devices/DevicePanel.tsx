import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { describeUses, effectFigures } from '#shared/devices/effects.ts';
import { kindOf } from '#shared/items/item.ts';
import { formatMeasure, trueWeight } from '#shared/load/weight.ts';
import { capitalized, formatNumber, signed } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import { HoldingName, holdingKey, StockActionDialog } from '../armory/StockActionDialog.tsx';
import { Button } from '../components/Button.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { PanelHead } from '../components/PanelHead.tsx';
import { go } from '../components/route.ts';
import { Section } from '../components/Screen.tsx';
import { LoanList } from '../loans/LoanList.tsx';
import { LendDialog } from '../loans/loan-dialogs.tsx';
import { type Device, EditDeviceDialog, PlaceDialog } from './device-dialogs.tsx';
import { UseButton } from './UseButton.tsx';

function DeviceRecord({ id, item, stacks, quantity }: Device): ReactNode {
  const { name, effects, notes, secret, precious, unidentifiedAs } = item;
  const { data: loans = [] } = useQuery(api.loans.list.queryOptions());
  const inHand = stacks.find(({ awayOn }) => awayOn) ?? stacks.find(({ usable }) => usable) ?? stacks[0];
  const kind = kindOf(item) === 'device' ? 'Device' : `${capitalized(item.category)}, enchanted`;
  return (
    <>
      <PanelHead
        key={id}
        name={name}
        onEdit={() => openDialog(<EditDeviceDialog item={item} />)}
        onClose={() => go({ screen: 'devices' })}
        more={[
          ['Give back its uses for the day', () => attempt(send.devices.renew.mutate({ id }))],
          ['Lend…', () => openDialog(<LendDialog itemId={id} name={name} several={quantity > 1} />)],
          ['Damage or write off…', () => openDialog(<StockActionDialog itemIds={[id]} />)],
          ['History in the ledger', () => go({ screen: 'ledger', filter: { itemId: id } })],
        ]}
      >
        {[kind, trueWeight(item) > 0 && formatMeasure(item), secret && 'secret', precious && 'precious']
          .filter(Boolean)
          .join(' · ')}
      </PanelHead>
      {unidentifiedAs !== null && (
        <p>
          The players know it only as <q>{unidentifiedAs}</q>.{' '}
          <Button
            look="link"
            onClick={() => attempt(send.devices.edit.mutate({ id, changes: { unidentifiedAs: null } }))}
          >
            Identify it
          </Button>
        </p>
      )}
      {notes && <p className="notes">{notes}</p>}
      <Section title="Effects">
        {!effects && <p className="muted">None is entered yet. Edit the device to say what it does.</p>}
        {!effects && inHand && <UseButton item={item} stack={inHand} effect={0} />}
        <ul className="effects">
          {[...(effects ?? []).entries()].map(([place, effect]) => (
            <li key={place}>
              <h3>{effect.name}</h3>
              <p>
                {[effectFigures(effect), `Penetration ${signed(effect.penetration)}`, describeUses(effect)]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
              {effect.trigger && <p className="muted">Trigger: {effect.trigger}</p>}
              {inHand && <UseButton item={item} stack={inHand} effect={place} />}
            </li>
          ))}
        </ul>
      </Section>
      <Section title="Who has it">
        {stacks.length === 0 && <p className="muted">It is spent or gone.</p>}
        <ul className="thing-list">
          {stacks.map((stack) => (
            <li key={holdingKey(stack)}>
              <HoldingName holding={stack} />
              {quantity > 1 && formatNumber(stack.quantity)}
              {!stack.awayOn && stack.kind !== 'outsider' && (
                <Button
                  look="button small"
                  onClick={() => openDialog(<PlaceDialog name={name} stack={stack} />)}
                >
                  Hand over
                </Button>
              )}
            </li>
          ))}
        </ul>
        <LoanList loans={loans.filter(({ itemId }) => itemId === id)} />
      </Section>
    </>
  );
}

export function DevicePanel({ id }: { id: number }): ReactNode {
  return (
    <Loaded query={useQuery(api.devices.one.queryOptions({ id }))}>
      {(device) => <DeviceRecord {...device} />}
    </Loaded>
  );
}
