import { type ReactNode, useRef } from 'react';
import type { Table } from '#shared/documents/document.ts';
import { type Reword, rewording, type Secrets } from '#shared/items/secrets.ts';
import { send } from '../api/client.ts';
import { CopyMenu } from './CopyMenu.tsx';

type Copied = Pick<Table, 'columns' | 'rows' | 'totals'>;

/** Buttons that do something, and what is only for screen readers, are no part of a table's text. */
const NOT_TEXT = '.unseen, .icon, .button, .link';

function textOf(node: Node): string {
  if (node instanceof HTMLInputElement) return node.type === 'checkbox' ? '' : node.value;
  if (node instanceof HTMLSelectElement) return node.selectedOptions[0]?.text ?? '';
  if (!(node instanceof Element)) return node.textContent ?? '';
  const text = node.matches(NOT_TEXT) ? '' : [...node.childNodes].map(textOf).join('');
  return node.matches('.tag') ? ` (${text})` : node.matches('small, div') ? ` ${text} ` : text;
}

const cellsOf = (row: HTMLTableRowElement): string[] =>
  [...row.cells].flatMap((cell) => [
    textOf(cell).replace(/\s+/g, ' ').trim(),
    ...Array<string>(cell.colSpan - 1).fill(''),
  ]);

/** A table as it reads. A row that a secret heads is left out, and any other cell that names one is blank. */
export function readTable(
  table: HTMLTableElement,
  reword: Reword,
  body: HTMLTableRowElement[] = [...table.tBodies].flatMap(({ rows }) => [...rows]),
): Copied {
  const columns = [...(table.tHead?.rows[0]?.cells ?? [])]
    .map((cell, index) => ({
      index,
      heading: textOf(cell).trim(),
      kind: cell.matches('.number') ? ('figure' as const) : undefined,
    }))
    .filter(({ heading }) => heading !== '');
  const read = (rows: HTMLTableRowElement[]): string[][] =>
    rows.map(cellsOf).flatMap((all) => {
      const cells = columns.map(({ index }) => reword(all[index] ?? ''));
      return cells[0] === null ? [] : [cells.map((cell) => cell ?? '')];
    });
  return { columns, rows: read(body), totals: read([...(table.tFoot?.rows ?? [])]) };
}

interface Props {
  /** For a table that has more than it shows, or whose totals would give a secret away. */
  read?(table: HTMLTableElement, secrets: Secrets): Copied | Promise<Copied>;
}

/** Stands in a table's first heading, and copies that table without its secrets. */
export function CopyTable({
  read = (table, { words }) => readTable(table, rewording(words)),
}: Props): ReactNode {
  const place = useRef<HTMLSpanElement>(null);
  return (
    <span className="copy-table" ref={place}>
      <CopyMenu
        small
        label="Copy the table"
        textOf={async (markup) => {
          const [table, secrets] = [place.current?.closest('table'), await send.printing.secrets.query()];
          return table ? send.printing.tableText.query({ markup, table: await read(table, secrets) }) : '';
        }}
      />
    </span>
  );
}
