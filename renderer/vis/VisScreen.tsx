import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { sum } from '#shared/collections.ts';
import { counted } from '#shared/words.ts';
import { api } from '../api/client.ts';
import { Button, MenuButton } from '../components/Button.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { Screen, Switch } from '../components/Screen.tsx';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { CellPanel } from './CellPanel.tsx';
import { WagesDialog } from './charter-dialogs.tsx';
import { SourceDialog, Sources } from './Sources.tsx';
import { SpendDialog } from './SpendDialog.tsx';
import { VisGrid } from './VisGrid.tsx';
import { ExtractDialog, GainDialog, magusOptions, TradeDialog, TransferDialog } from './vis-dialogs.tsx';
import type { Cell } from './vis-fields.tsx';
import { YearPanel } from './YearPanel.tsx';
import { Years } from './Years.tsx';
import './vis.css';

const TABS = [
  ['stocks', 'Stocks'],
  ['sources', 'Sources'],
  ['years', 'Over the years'],
] as const;

/** With an item's id, it opens at the first cell that has some. */
export function VisScreen({
  id,
  tab = 'stocks',
}: {
  id?: number;
  tab?: (typeof TABS)[number][0];
}): ReactNode {
  const stocks = useQuery(api.vis.grid.queryOptions());
  const { data: sources = [] } = useQuery(api.vis.sources.queryOptions());
  const sought = useQuery(api.vis.lots.queryOptions({}, { enabled: id !== undefined })).data?.find(
    ({ itemId }) => itemId === id,
  );
  const [chosen, setChosen] = useState<Cell | null>();
  const grid = stocks.data;
  const wanted = chosen === undefined ? sought && { art: sought.art, purse: sought.purse } : chosen;
  // A row or a column goes when its last vis does.
  const isThere =
    grid?.rows.some(({ art }) => art === wanted?.art) &&
    grid.purses.some(({ purse }) => purse === wanted?.purse);
  const cell = (tab === 'stocks' && isThere && wanted) || undefined;
  const pawns = sum(grid?.rows ?? [], ({ cells }) => sum(cells, (one) => one.pawns));
  const yearly = sum(sources, (source) => source.pawns);
  return (
    <Screen
      title="Vis"
      className="vis"
      subtitle={`${counted(pawns, 'pawn')} in all, and ${yearly} a year from ${counted(sources.length, 'source')}`}
      actions={
        grid && (
          <>
            <MenuButton
              label="More"
              entries={[
                ['Transfer…', () => openDialog(<TransferDialog grid={grid} cell={cell} />)],
                ['A trade or a gift…', () => openDialog(<TradeDialog grid={grid} cell={cell} />)],
                magusOptions(grid).length > 0 && [
                  'Extract from the aura…',
                  () => openDialog(<ExtractDialog grid={grid} cell={cell} />),
                ],
                ['Import…', () => openDialog(<ImportDialog />)],
              ]}
            />
            {magusOptions(grid).length > 0 && (
              <Button onClick={() => openDialog(<WagesDialog />)}>Pay wages</Button>
            )}
            <Button onClick={() => openDialog(<GainDialog grid={grid} cell={cell} />)}>Gain</Button>
            <Button look="button primary" onClick={() => openDialog(<SpendDialog grid={grid} cell={cell} />)}>
              Spend
            </Button>
          </>
        )
      }
      aside={
        tab === 'stocks' &&
        (grid && cell
          ? [
              'Lots and history',
              <CellPanel key="cell" grid={grid} cell={cell} onClose={() => setChosen(null)} />,
            ]
          : ['Harvests and the charter', <YearPanel key="year" sources={sources} />])
      }
    >
      <div className="toolbar">
        <Switch
          label="Part of the vis"
          choices={TABS}
          current={tab}
          onChoose={(to) => go({ screen: 'vis', tab: to })}
        />
        <span className="spacer" />
        {tab === 'sources' && <Button onClick={() => openDialog(<SourceDialog />)}>New source</Button>}
      </div>
      {tab === 'stocks' && (
        <Loaded query={stocks}>{(all) => <VisGrid grid={all} current={cell} onOpen={setChosen} />}</Loaded>
      )}
      {tab === 'sources' && <Sources sources={sources} />}
      {tab === 'years' && <Years />}
    </Screen>
  );
}
