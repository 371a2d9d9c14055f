import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { sum } from '#shared/collections.ts';
import { describeUses, effectFigures, takesCharge } from '#shared/devices/effects.ts';
import { itemForPlayers } from '#shared/items/secrets.ts';
import { counted, fold, stackName } from '#shared/words.ts';
import { api } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { type Column, DataTable } from '../components/DataTable.tsx';
import { KeepingTags } from '../components/keeping-fields.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { Screen } from '../components/Screen.tsx';
import { DevicePanel } from './DevicePanel.tsx';
import { ChooseToEnchantDialog, type Device, NewDeviceDialog } from './device-dialogs.tsx';
import './devices.css';

const levelOf = ({ item }: Device): number => sum(item.effects ?? [], ({ level }) => level ?? 0);
const holdersOf = ({ stacks }: Device): string => [...new Set(stacks.map(({ holder }) => holder))].join(', ');
const effectsOf = ({ item }: Device): string =>
  (item.effects ?? []).map((effect) => `${effect.name} ${effectFigures(effect)}`.trim()).join('; ');
const usesOf = ({ item }: Device): string =>
  [
    ...new Set(
      (item.effects ?? [undefined]).map((effect) =>
        takesCharge(item, effect) ? counted(item.charges ?? 0, 'charge') : effect && describeUses(effect),
      ),
    ),
  ]
    .filter(Boolean)
    .join(', ');

const textColumn = (title: string, textOf: (device: Device) => string, width?: number): Column<Device> => ({
  title,
  width,
  sortBy: textOf,
  cell: (device) => <span title={textOf(device)}>{textOf(device)}</span>,
});

const COLUMNS: Column<Device>[] = [
  {
    title: 'Device',
    sortBy: ({ item }) => item.name,
    cell: ({ id, item, quantity, stacks }) => (
      <>
        <button type="button" className="name" onClick={() => go({ screen: 'devices', id })}>
          {stackName(item.name, quantity)}
        </button>{' '}
        <KeepingTags item={item} /> {stacks.some(({ awayOn }) => awayOn) && <span className="tag">away</span>}
      </>
    ),
  },
  textColumn('Effects', effectsOf),
  { title: 'Levels', width: 4, numeric: true, sortBy: levelOf, cell: (device) => levelOf(device) || '' },
  textColumn('Uses', usesOf, 8.25),
  textColumn('Who has it', holdersOf, 9),
];
// The open device's panel says the rest.
const FEWER_COLUMNS = COLUMNS.filter(({ title }) => title !== 'Effects' && title !== 'Levels');

export function DevicesScreen({ id }: { id?: number }): ReactNode {
  const devices = useQuery(api.devices.list.queryOptions({}, { structuralSharing: false }));
  const [text, setText] = useState('');
  const all = devices.data;
  const rows = useMemo(() => {
    const words = fold(text).split(' ').filter(Boolean);
    const fits = (device: Device): boolean => {
      const arts = device.item.effects?.flatMap(({ technique, form }) => [technique, form]).join(' ');
      const said = fold(`${device.item.name} ${effectsOf(device)} ${arts ?? ''} ${holdersOf(device)}`);
      return words.every((word) => said.includes(word));
    };
    return words.length > 0 ? all?.filter(fits) : all;
  }, [all, text]);
  return (
    <Screen
      title="Devices"
      className="devices"
      subtitle={
        all
          ? counted(
              sum(all, ({ quantity }) => quantity),
              'enchanted thing',
            )
          : '…'
      }
      actions={
        <>
          <Button onClick={() => openDialog(<ChooseToEnchantDialog />)}>Enchant…</Button>
          <Button look="button primary" onClick={() => openDialog(<NewDeviceDialog />)}>
            New device
          </Button>
        </>
      }
      aside={id !== undefined && ['Device', <DevicePanel key={id} id={id} />]}
    >
      <div className="toolbar">
        <input
          type="search"
          aria-label="Filter the devices"
          placeholder="Name, effect, Art or bearer"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </div>
      <Loaded query={devices}>
        {({ length }) => (
          <DataTable
            label="Devices"
            rows={rows ?? []}
            forPlayers={(device) => {
              const item = itemForPlayers(device.item);
              return item && { ...device, item };
            }}
            columns={id === undefined ? COLUMNS : FEWER_COLUMNS}
            currentId={id}
            empty={
              length > 0 ? 'No device fits.' : 'No device is entered yet. Add one, or enchant arms or a book.'
            }
          />
        )}
      </Loaded>
    </Screen>
  );
}
