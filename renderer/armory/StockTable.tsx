import { type ReactNode, useMemo, useState } from 'react';
import { CATEGORIES } from '#shared/items/item.ts';
import { isKnown, type Secrets, thingsForPlayers } from '#shared/items/secrets.ts';
import { fold } from '#shared/words.ts';
import { Button } from '../components/Button.tsx';
import { type Column, DataTable } from '../components/DataTable.tsx';
import { openDialog } from '../components/overlays.tsx';
import { useSmallWindow } from '../components/use-small-window.ts';
import { StockForGrogsDialog } from './acquire-dialogs.tsx';
import { StockActionDialog } from './StockActionDialog.tsx';
import { NARROW_COLUMNS, SMALL_WINDOW_COLUMNS, STOCK_COLUMNS, type StockRow } from './stock-columns.tsx';

const held = (row: StockRow): boolean => row.home + row.issued + row.away + row.cached + row.damaged > 0;

const VIEWS = {
  'In the covenant': (row: StockRow) =>
    !row.archived && (held(row) || row.target > 0 || row.alwaysInStock || !row.listed),
  'The whole catalogue': (row: StockRow) => !row.archived,
  Damaged: (row: StockRow) => row.damaged > 0,
  Archived: (row: StockRow) => row.archived,
};

function forPlayers(row: StockRow, secrets: Secrets): StockRow | null {
  if (isKnown(secrets, row.id)) return row;
  return (
    thingsForPlayers(secrets, [{ ...row, itemId: row.id, worth: 0, quality: 'standard' as const }])[0] ?? null
  );
}

interface Props {
  rows: StockRow[];
  stores: { id: number; name: string }[];
  currentId?: number;
  storeId?: number;
  onStore(id?: number): void;
}

export function StockTable({ rows, stores, currentId, storeId, onStore }: Props): ReactNode {
  const [view, setView] = useState<keyof typeof VIEWS>('In the covenant');
  const [category, setCategory] = useState('');
  const [filter, setFilter] = useState('');
  const [ticked, setTicked] = useState<ReadonlySet<number>>(new Set());
  const wholeWidth = useSmallWindow() ? SMALL_WINDOW_COLUMNS : STOCK_COLUMNS;

  const shown = useMemo(() => {
    const wanted = fold(filter);
    const inView = storeId ? held : VIEWS[view];
    return rows.filter(
      (row) =>
        row.id === currentId ||
        (inView(row) &&
          (category === '' || row.category === category) &&
          (wanted === '' || fold(row.name).includes(wanted))),
    );
  }, [rows, view, category, filter, storeId, currentId]);
  const chosen = shown.filter(({ id }) => ticked.has(id)).map(({ id }) => id);
  const tickColumn: Column<StockRow> = {
    title: 'Choose',
    width: 2,
    header: (
      <label>
        <span className="unseen">Choose all</span>
        <input
          type="checkbox"
          checked={chosen.length > 0 && chosen.length === shown.length}
          onChange={({ target }) => setTicked(new Set(target.checked ? shown.map(({ id }) => id) : []))}
        />
      </label>
    ),
    cell: ({ id, name }) => (
      <input
        type="checkbox"
        aria-label={`Choose ${name}`}
        checked={ticked.has(id)}
        onChange={() => setTicked(ticked.symmetricDifference(new Set([id])))}
      />
    ),
  };

  return (
    <>
      <div className="toolbar filters">
        <input
          type="search"
          aria-label="Filter the stock"
          placeholder="Filter"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
        <select
          aria-label="Show"
          value={storeId ?? view}
          onChange={({ target: { value } }) => {
            onStore(Number(value) || undefined);
            if (value in VIEWS) setView(value as keyof typeof VIEWS);
          }}
        >
          {Object.keys(VIEWS).map((name) => (
            <option key={name}>{name}</option>
          ))}
          {stores.map(({ id, name }) => (
            <option key={id} value={id}>
              In {name}
            </option>
          ))}
        </select>
        <select aria-label="Category" value={category} onChange={({ target }) => setCategory(target.value)}>
          <option value="">Every category</option>
          {CATEGORIES.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        {chosen.length > 0 && (
          <Button
            onClick={() =>
              openDialog(
                <StockActionDialog
                  itemIds={chosen}
                  storeId={storeId}
                  damaged={!storeId && view === 'Damaged'}
                  onDone={() => setTicked(new Set())}
                />,
              )
            }
          >
            Act on the {chosen.length} chosen…
          </Button>
        )}
      </div>
      <DataTable
        label="Stock"
        rows={shown}
        forPlayers={forPlayers}
        columns={[tickColumn, ...(currentId ? NARROW_COLUMNS : wholeWidth)]}
        currentId={currentId}
        empty={
          rows.some(held) || storeId ? (
            'Nothing here fits that.'
          ) : (
            <>
              <h2>The stores are empty</h2>
              <p>
                You can plan without them: a shortage only informs. Or fill them in one step with what the
                liber gregis asks.
              </p>
              <Button onClick={() => openDialog(<StockForGrogsDialog />)}>Stock the stores</Button>
            </>
          )
        }
      />
    </>
  );
}
