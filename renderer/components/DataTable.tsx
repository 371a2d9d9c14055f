import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { rewording, type Secrets } from '#shared/items/secrets.ts';
import { compareNames } from '#shared/words.ts';
import { CopyTable, readTable } from './CopyTable.tsx';

export interface Column<Row> {
  title: string;
  /** In rem; without one the column takes what is left. */
  width?: number;
  numeric?: boolean;
  /** In place of the title. */
  header?: ReactNode;
  sortBy?(row: Row): string | number;
  cell(row: Row): ReactNode;
}

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  columns: readonly Column<Row>[];
  currentId?: number;
  /** What to do next, when there are no rows. */
  empty: ReactNode;
  /** A row as players may know it, or null, for copying. Without this, secrets are known by their names. */
  forPlayers?(row: Row, secrets: Secrets): Row | null;
}

const ROW_HEIGHT = 38;

const compare = (a: string | number, b: string | number): number =>
  typeof a === 'number' && typeof b === 'number' ? a - b : compareNames(String(a), String(b));

/** A sortable table that draws only the rows in view. */
export function DataTable<Row extends { id: number }>({
  label,
  rows,
  columns,
  currentId,
  empty,
  forPlayers,
}: Props<Row>): ReactNode {
  const [order, setOrder] = useState<{ title: string; sign: 1 | -1 } | null>(null);
  const sortBy = columns.find(({ title }) => title === order?.title)?.sortBy;
  const sorted = useMemo(
    () => (sortBy && order ? rows.toSorted((a, b) => order.sign * compare(sortBy(a), sortBy(b))) : rows),
    [rows, sortBy, order],
  );
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: sorted.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    // A short table is drawn whole, for screen readers and the browser's own search.
    overscan: sorted.length <= 40 ? 40 : 4,
    initialRect: { width: 0, height: window.innerHeight },
    scrollMargin: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
  });
  const currentIndex = sorted.findIndex(({ id }) => id === currentId);
  useEffect(() => {
    if (currentIndex >= 0) virtual.scrollToIndex(currentIndex);
  }, [currentIndex, virtual]);

  function sort(title: string, numeric = false): void {
    setOrder({ title, sign: order?.title === title ? (-order.sign as 1 | -1) : numeric ? -1 : 1 });
    scroller.current?.scrollTo({ top: 0 });
  }

  // Only the rows in view are drawn, so a copy draws them all out of sight.
  const [copying, setCopying] = useState<{ rows: Row[]; into: HTMLTableSectionElement } | null>(null);
  function read(table: HTMLTableElement, secrets: Secrets): ReturnType<typeof readTable> {
    const into = document.createElement('tbody');
    flushSync(() =>
      setCopying({
        rows: sorted.flatMap((row) => (forPlayers ? (forPlayers(row, secrets) ?? []) : row)),
        into,
      }),
    );
    const copy = readTable(table, rewording(forPlayers ? [] : secrets.words), [...into.rows]);
    setCopying(null);
    return copy;
  }
  const cellsOf = (row: Row): ReactNode =>
    columns.map(({ title, numeric, cell }) => (
      <td key={title} className={numeric ? 'number' : undefined}>
        {cell(row)}
      </td>
    ));
  const leading = columns.find(({ header }) => !header);

  const visible = virtual.getVirtualItems();
  const above = (visible[0]?.index ?? 0) * ROW_HEIGHT;
  const below = (sorted.length - visible.length) * ROW_HEIGHT - above;
  const least = columns.reduce((total, { width = 9 }) => total + width, 0);
  const direction = order?.sign === 1 ? 'ascending' : 'descending';

  return (
    <div className="data-table" ref={scroller}>
      <table
        aria-label={label}
        aria-rowcount={sorted.length + 1}
        style={{ minWidth: `${least}rem`, marginBottom: below }}
      >
        <thead>
          <tr aria-rowindex={1}>
            {columns.map(({ title, width, numeric, header, sortBy: sortable }) => (
              <th
                key={title}
                className={numeric ? 'number' : undefined}
                style={{ width: width && `${width}rem` }}
                aria-sort={order?.title === title ? direction : undefined}
              >
                {sortable ? (
                  <button type="button" onClick={() => sort(title, numeric)}>
                    {title}
                  </button>
                ) : (
                  (header ?? title)
                )}
                {title === leading?.title && <CopyTable read={read} />}
              </th>
            ))}
          </tr>
        </thead>
        <tbody style={{ '--above': `${above}px` }}>
          {visible.map(({ index }) => {
            const row = sorted[index];
            return (
              row && (
                <tr
                  key={row.id}
                  aria-rowindex={index + 2}
                  className={row.id === currentId ? 'current' : undefined}
                >
                  {cellsOf(row)}
                </tr>
              )
            );
          })}
        </tbody>
      </table>
      {copying &&
        createPortal(
          copying.rows.map((row) => <tr key={row.id}>{cellsOf(row)}</tr>),
          copying.into,
        )}
      {sorted.length === 0 && <div className="empty">{empty}</div>}
    </div>
  );
}
