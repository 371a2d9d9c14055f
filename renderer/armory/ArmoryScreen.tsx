import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../api/client.ts';
import { Button, MenuButton } from '../components/Button.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { Screen, Switch } from '../components/Screen.tsx';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { print } from '../printing/PrintDialog.tsx';
import { AcquireDialog, StockForGrogsDialog } from './acquire-dialogs.tsx';
import { ItemDialog } from './ItemDialog.tsx';
import { ItemPanel } from './ItemPanel.tsx';
import { Kits } from './Kits.tsx';
import { RestockList } from './RestockList.tsx';
import { StockTable } from './StockTable.tsx';
import { StoresDialog } from './StoresDialog.tsx';
import { Valuation } from './Valuation.tsx';
import { WhereChart } from './WhereChart.tsx';
import './armory.css';

const TABS = [
  ['stock', 'Stock'],
  ['kits', 'Kits'],
  ['restock', 'Restock'],
] as const;

export function ArmoryScreen({
  id,
  tab = 'stock',
}: {
  id?: number;
  tab?: (typeof TABS)[number][0];
}): ReactNode {
  const [chosenId, setStoreId] = useState<number>();
  const { data: stores = [] } = useQuery(api.armory.stores.queryOptions());
  const storeId = stores.find((store) => store.id === chosenId)?.id;
  const inventory = useQuery(api.armory.inventory.queryOptions({ storeId }, { structuralSharing: false }));
  const { data } = inventory;
  const open = data?.rows.some((row) => row.id === id) ? id : undefined;
  return (
    <Screen
      title="Armory"
      className="armory"
      subtitle={
        data ? <Valuation {...data} store={stores.find((store) => store.id === storeId)?.name} /> : '…'
      }
      actions={
        <>
          <MenuButton
            label="More"
            entries={[
              ['Stock the stores for grogs…', () => openDialog(<StockForGrogsDialog />)],
              ['Stores and caches…', () => openDialog(<StoresDialog />)],
              ['Print the inventory…', () => print({ kind: 'inventory' })],
              ['Import…', () => openDialog(<ImportDialog />)],
            ]}
          />
          <Button onClick={() => openDialog(<ItemDialog />)}>New item</Button>
          <Button look="button primary" onClick={() => openDialog(<AcquireDialog />)}>
            Acquire
          </Button>
        </>
      }
      aside={open !== undefined && ['Item', <ItemPanel key="item" id={open} />]}
    >
      <div className="toolbar">
        <Switch
          label="Part of the armory"
          choices={TABS}
          current={tab}
          onChoose={(chosen) => go({ screen: 'armory', tab: chosen })}
        />
        <span className="spacer" />
        {data && <WhereChart weights={data.weights} />}
      </div>
      {tab === 'stock' && (
        <Loaded query={inventory}>
          {({ rows }) => (
            <StockTable rows={rows} stores={stores} currentId={open} storeId={storeId} onStore={setStoreId} />
          )}
        </Loaded>
      )}
      {tab === 'kits' && <Kits />}
      {tab === 'restock' && (
        <div className="scrolls">
          <RestockList />
        </div>
      )}
    </Screen>
  );
}
