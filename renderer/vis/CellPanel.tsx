import { useQuery } from '@tanstack/react-query';
import { Ellipsis, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate } from '#shared/covenant/calendar.ts';
import { visItem } from '#shared/items/magic.ts';
import { UNKNOWN_ART, visOf } from '#shared/vis/pawns.ts';
import { capitalized, formatNumber, signed } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';
import { holdingKey, StockActionDialog } from '../armory/StockActionDialog.tsx';
import { Button, MenuButton } from '../components/Button.tsx';
import { Choice } from '../components/fields.tsx';
import { KeepingTags } from '../components/keeping-fields.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { Section } from '../components/Screen.tsx';
import { LoanList } from '../loans/LoanList.tsx';
import { LendDialog } from '../loans/loan-dialogs.tsx';
import { TransferDialog, VisItemDialog } from './vis-dialogs.tsx';
import { ART_OPTIONS, artOf, type Cell, type Grid } from './vis-fields.tsx';

type VisLot = Outputs['vis']['lots'][number];

function Lot({ lot }: { lot: VisLot }): ReactNode {
  const { item, holder, awayOn, quantity, art, atHome, purse } = lot;
  const vis = visOf(item);
  const name = item.name === visItem(vis).name ? capitalized(vis.form) || 'Raw vis' : item.name;
  return (
    <li>
      <span>
        {name} <KeepingTags item={item} />
        <small>
          {holder}
          {awayOn && `, away on ${awayOn.name}`}
        </small>
        {art === null && (
          <Choice
            label="Name its Art"
            value=""
            options={[['', 'Choose…'], ...ART_OPTIONS]}
            onChange={({ target }) =>
              attempt(send.vis.edit.mutate({ id: item.id, changes: { art: artOf(target.value) } }))
            }
          />
        )}
      </span>
      {formatNumber(quantity)}
      <MenuButton
        label={`More for ${name} in ${holder}`}
        icon={<Ellipsis />}
        entries={[
          [
            'Spend a pawn of this',
            () => attempt(send.vis.spendLot.mutate({ stack: { ...lot, quantity: 1 } })),
          ],
          ['Edit…', () => openDialog(<VisItemDialog item={item} />)],
          atHome && [
            'Move or write off…',
            () => openDialog(<StockActionDialog itemIds={[item.id]} only={lot} />),
          ],
          atHome &&
            purse === 'covenant' && [
              'Lend…',
              () => openDialog(<LendDialog itemId={item.id} name={item.name} several />),
            ],
          ['History in the ledger', () => go({ screen: 'ledger', filter: { itemId: item.id } })],
        ]}
      />
    </li>
  );
}

/** It never takes the focus, which stays in the cell so that the figure can be typed over. */
export function CellPanel({ grid, cell, onClose }: { grid: Grid; cell: Cell; onClose(): void }): ReactNode {
  const { data: lots = [] } = useQuery(api.vis.lots.queryOptions(cell));
  const { data: history = [] } = useQuery(api.vis.history.queryOptions(cell));
  const { data: loans = [] } = useQuery(api.loans.list.queryOptions());
  return (
    <>
      <header className="panel-head">
        <h2>{cell.art ?? UNKNOWN_ART}</h2>
        <Button look="button small" onClick={() => openDialog(<TransferDialog grid={grid} cell={cell} />)}>
          Transfer
        </Button>
        <Button look="icon" aria-label="Close" onClick={onClose}>
          <X />
        </Button>
        <p>{grid.purses.find(({ purse }) => purse === cell.purse)?.name}</p>
      </header>
      <Section title="Lots">
        {lots.length === 0 && <p className="muted">None. Type a figure in the cell to add some.</p>}
        <ul className="thing-list vis-lines">
          {lots.map((lot) => (
            <Lot key={holdingKey(lot)} lot={lot} />
          ))}
        </ul>
        <LoanList loans={loans.filter(({ itemId }) => lots.some((lot) => lot.itemId === itemId))} />
      </Section>
      {history.length > 0 && (
        <Section title="History">
          <ol className="thing-list vis-lines">
            {history.map(({ id, date, summary, note, change }) => (
              <li key={id}>
                <span>
                  {summary} {note && <q>{note}</q>}
                  <small>{formatDate(date)}</small>
                </span>
                <span className="number">{signed(change)}</span>
              </li>
            ))}
          </ol>
        </Section>
      )}
    </>
  );
}
