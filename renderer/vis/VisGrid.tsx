import { type KeyboardEvent, memo, type ReactNode } from 'react';
import { sum } from '#shared/collections.ts';
import { FORMS } from '#shared/magic/arts.ts';
import { UNKNOWN_ART } from '#shared/vis/pawns.ts';
import { formatNumber } from '#shared/words.ts';
import { send } from '../api/client.ts';
import { CopyTable } from '../components/CopyTable.tsx';
import { LiveInput } from '../components/live-fields.tsx';
import { type Cell, type Grid, typedPawns } from './vis-fields.tsx';

/** Up and down a column, as in a spreadsheet. */
function step({ key, target }: KeyboardEvent): void {
  const cell = target instanceof Element ? target.closest('td') : null;
  const row = {
    ArrowUp: cell?.parentElement?.previousElementSibling,
    ArrowDown: cell?.parentElement?.nextElementSibling,
  }[key];
  if (cell) row?.children[cell.cellIndex]?.querySelector('input')?.focus();
}

interface Props {
  grid: Grid;
  current?: Cell;
  onOpen(cell: Cell): void;
}

type CellProps = Cell &
  Pick<Props, 'onOpen'> & { name: string; pawns: number; away: number; isCurrent: boolean };

// With many magi there are hundreds, and a step or a count changes two at most.
const GridCell = memo(function GridCell({
  art,
  purse,
  name,
  pawns,
  away,
  isCurrent,
  onOpen,
}: CellProps): ReactNode {
  return (
    <td className={isCurrent ? 'current' : undefined}>
      <LiveInput
        aria-label={`${name}: ${art ?? UNKNOWN_ART}`}
        inputMode="numeric"
        placeholder="·"
        value={pawns > 0 ? String(pawns) : ''}
        onFocus={({ target }) => {
          target.select();
          onOpen({ art, purse });
        }}
        onCommit={async (typed) =>
          typedPawns(typed) === pawns || send.vis.count.mutate({ art, purse, pawns: typedPawns(typed) })
        }
      />
      {away > 0 && <abbr title={`${away} on the road, cached or lent`}>*</abbr>}
    </td>
  );
});

export function VisGrid({ grid: { purses, rows }, current, onOpen }: Props): ReactNode {
  const totalOf = ({ cells }: Grid['rows'][number]): number => sum(cells, ({ pawns }) => pawns);
  return (
    <div className="vis-grid">
      <table aria-label="Vis by Art and owner" onKeyDown={step}>
        <thead>
          <tr>
            <th>
              Art
              <CopyTable
                read={async () =>
                  (await send.printing.visStocks.query()) ?? { columns: [{ heading: 'Art' }], rows: [] }
                }
              />
            </th>
            {purses.map(({ purse, name }) => (
              <th key={purse} className="number" title={name}>
                {name}
              </th>
            ))}
            <th className="number">In all</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.art} className={row.art === FORMS[0] || row.art === null ? 'apart' : undefined}>
              <th scope="row">{row.art ?? UNKNOWN_ART}</th>
              {purses.map(({ purse, name }, column) => {
                const { art } = row;
                const { pawns = 0, away = 0 } = row.cells[column] ?? {};
                const isCurrent = current?.art === art && current.purse === purse;
                return <GridCell key={purse} {...{ art, purse, name, pawns, away, isCurrent, onOpen }} />;
              })}
              <td className="number">{totalOf(row) > 0 && formatNumber(totalOf(row))}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">In all</th>
            {purses.map(({ purse }, column) => (
              <td key={purse} className="number">
                {formatNumber(sum(rows, ({ cells }) => cells[column]?.pawns ?? 0))}
              </td>
            ))}
            <td className="number">{formatNumber(sum(rows, totalOf))}</td>
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
