import { type ComponentProps, type ReactNode, useState } from 'react';
import { ARTS, type Art, artCalled } from '#shared/magic/arts.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import type { PawnsByArt } from '#shared/vis/charter.ts';
import { type Purse, UNKNOWN_ART, type VisAmount } from '#shared/vis/pawns.ts';
import type { Outputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import type { FormValues } from '../components/Form.tsx';
import { Choice, Field, type Option } from '../components/fields.tsx';

export type Grid = Outputs['vis']['grid'];

export interface Cell {
  art: Art | null;
  purse: Purse;
}

/** A dialog starts from the cell that is open, if one is. */
export interface VisDialogProps {
  grid: Grid;
  cell?: Cell;
}

export const purseOf = (value: string): Purse => Number(value) || (value === 'reserve' ? value : 'covenant');
export const artOf = (value: string): Art | null => artCalled(value) ?? null;
export const typedPawns = (text: string): number => parseWhole('The number of pawns', text.trim() || '0');

export const ART_OPTIONS: Option[] = ARTS.map((art) => [art, art]);
export const ANY_ART_OPTIONS: Option[] = [...ART_OPTIONS, ['', UNKNOWN_ART]];

/** What a purse has at home. */
export function stockOf({ purses, rows }: Grid, purse: Purse): PawnsByArt {
  const column = purses.findIndex((one) => one.purse === purse);
  return Object.fromEntries(
    rows.map(({ art, cells }) => [art, (cells[column]?.pawns ?? 0) - (cells[column]?.away ?? 0)]),
  );
}

export function PurseChoice({
  grid,
  gaining,
  ...choice
}: { grid: Grid; gaining?: boolean } & Omit<ComponentProps<typeof Choice>, 'options'>): ReactNode {
  const options = grid.purses.filter(({ open }) => open || !gaining);
  return <Choice {...choice} options={options.map(({ purse, name }) => [purse, name])} />;
}

interface RowsProps {
  name: string;
  art?: Art | null;
  /** For vis that is new, and so may sit in anything. */
  withForm?: boolean;
  autoFocus?: boolean;
}

export function AmountRows({ name, art = 'Vim', withForm, autoFocus }: RowsProps): ReactNode {
  const [rows, setRows] = useState([0]);
  return (
    <>
      {rows.map((row) => (
        <div key={row} className="row">
          <Field
            label="Pawns"
            name={`${name} pawns`}
            narrow
            inputMode="numeric"
            autoFocus={autoFocus || row > 0}
          />
          <Choice label="Art" name={`${name} art`} defaultValue={art ?? ''} options={ANY_ART_OPTIONS} />
          {withForm && <Field label="Form (optional)" name={`${name} form`} placeholder="satyr horns" />}
        </div>
      ))}
      <div>
        <Button look="link" onClick={() => setRows([...rows, rows.length])}>
          Another Art
        </Button>
      </div>
    </>
  );
}

export const typedAmounts = (typed: FormValues, name: string): (VisAmount & { form?: string })[] =>
  typed
    .texts(`${name} pawns`)
    .map((pawns, row) => ({
      pawns: typedPawns(pawns),
      art: artOf(typed.texts(`${name} art`)[row] ?? ''),
      form: typed.texts(`${name} form`)[row],
    }))
    .filter(({ pawns }) => pawns !== 0);
