import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import type { Item } from '#shared/items/item.ts';
import { parseWhole, readNumber } from '#shared/typed/figures.ts';
import { pawnsExtracted, visOf } from '#shared/vis/pawns.ts';
import { api, send } from '../api/client.ts';
import { FormDialog } from '../components/Dialogs.tsx';
import { EntryFields, typedEntry } from '../components/entry-fields.tsx';
import { changedFields } from '../components/Form.tsx';
import { Choice, Field, type Option, Tick } from '../components/fields.tsx';
import { KeepingFields, keepingOf, typedKeeping } from '../components/keeping-fields.tsx';
import {
  AmountRows,
  ANY_ART_OPTIONS,
  artOf,
  type Grid,
  PurseChoice,
  purseOf,
  typedAmounts,
  type VisDialogProps,
} from './vis-fields.tsx';

export function GainDialog({ grid, cell }: VisDialogProps): ReactNode {
  return (
    <FormDialog
      title="Gain vis"
      submit="Add"
      onSubmit={(typed) =>
        send.vis.gain.mutate({
          purse: purseOf(typed.text('purse')),
          amounts: typedAmounts(typed, 'got').map((vis) => ({ ...vis, secret: typed.ticked('secret') })),
          ...typedEntry(typed),
        })
      }
    >
      <AmountRows name="got" art={cell?.art} withForm autoFocus />
      <div className="row">
        <PurseChoice label="Whose" name="purse" grid={grid} gaining defaultValue={cell?.purse} />
        <Tick name="secret">Secret from the players</Tick>
      </div>
      <EntryFields />
    </FormDialog>
  );
}

export function TransferDialog({ grid, cell }: VisDialogProps): ReactNode {
  const from = cell?.purse ?? 'covenant';
  return (
    <FormDialog
      title="Transfer vis"
      submit="Transfer"
      onSubmit={(typed) =>
        send.vis.pass.mutate({
          from: purseOf(typed.text('from')),
          to: purseOf(typed.text('to')),
          amounts: typedAmounts(typed, 'gave'),
          ...typedEntry(typed),
        })
      }
    >
      <div className="row">
        <PurseChoice label="From" name="from" grid={grid} defaultValue={from} />
        <PurseChoice
          label="To"
          name="to"
          grid={grid}
          gaining
          defaultValue={from === 'covenant' ? 'reserve' : 'covenant'}
        />
      </div>
      <AmountRows name="gave" art={cell?.art} autoFocus />
      <EntryFields />
    </FormDialog>
  );
}

export function TradeDialog({ grid, cell }: VisDialogProps): ReactNode {
  const list = useId();
  const { data: outsiders = [] } = useQuery(api.loans.outsiders.queryOptions());
  return (
    <FormDialog
      title="A trade or a gift"
      submit="Record"
      onSubmit={(typed) =>
        send.vis.trade.mutate({
          purse: purseOf(typed.text('purse')),
          outsider: typed.text('outsider'),
          gave: typedAmounts(typed, 'gave'),
          got: typedAmounts(typed, 'got'),
          ...typedEntry(typed),
        })
      }
    >
      <div className="row">
        <PurseChoice label="Whose vis" name="purse" grid={grid} gaining defaultValue={cell?.purse} />
        <Field label="With" name="outsider" list={list} placeholder="Durenmar" autoFocus />
        <datalist id={list}>
          {outsiders.map(({ id, name }) => (
            <option key={id} value={name} />
          ))}
        </datalist>
      </div>
      <fieldset className="stack">
        <legend>Given</legend>
        <AmountRows name="gave" art={cell?.art} />
      </fieldset>
      <fieldset className="stack">
        <legend>Received</legend>
        <AmountRows name="got" withForm />
      </fieldset>
      <EntryFields />
    </FormDialog>
  );
}

export const magusOptions = ({ purses }: Grid): Option[] =>
  purses.filter(({ arts }) => arts !== null).map(({ purse, name }) => [purse, name]);

export function ExtractDialog({ grid, cell }: VisDialogProps): ReactNode {
  const magi = magusOptions(grid);
  const [magusId, setMagusId] = useState(Number((magi.find(([id]) => id === cell?.purse) ?? magi[0])?.[0]));
  const [typedTotal, setTypedTotal] = useState<string | null>(null);
  const remembered = useQuery(api.vis.labTotals.queryOptions()).data?.[magusId];
  const labTotal = typedTotal ?? String(remembered ?? '');
  const figure = readNumber(labTotal);
  return (
    <FormDialog
      title="Extract vis from the aura"
      submit="Extract"
      onSubmit={(typed) =>
        send.vis.extract.mutate({
          characterId: magusId,
          purse: purseOf(typed.text('purse')),
          labTotal: parseWhole('The Lab Total', labTotal, '24'),
          ...typedEntry(typed),
        })
      }
    >
      <div className="row">
        <Choice
          label="Magus"
          value={magusId}
          options={magi}
          onChange={({ target }) => {
            setMagusId(Number(target.value));
            setTypedTotal(null);
          }}
        />
        <Field
          label="Creo Vim Lab Total"
          inputMode="numeric"
          autoFocus
          value={labTotal}
          onChange={({ target }) => setTypedTotal(target.value)}
        />
        <PurseChoice key={magusId} label="For" name="purse" grid={grid} gaining defaultValue={magusId} />
      </div>
      <p className="muted">
        {figure ? `${pawnsExtracted(figure).working}.` : 'The Lab Total is remembered.'}
      </p>
      <EntryFields />
    </FormDialog>
  );
}

/** All the vis of one Art and form, whoever has it. */
export function VisItemDialog({ item }: { item: Item }): ReactNode {
  const before = { ...visOf(item), ...keepingOf(item) };
  return (
    <FormDialog
      title={`Edit ${item.name}`}
      submit="Save"
      onSubmit={(typed) =>
        send.vis.edit.mutate({
          id: item.id,
          changes: changedFields(before, {
            art: artOf(typed.text('art')),
            form: typed.text('form'),
            ...typedKeeping(typed, before),
          }),
        })
      }
    >
      <p className="muted">This changes every pawn of it, whoever has them.</p>
      <div className="row">
        <Choice label="Art" name="art" autoFocus defaultValue={before.art ?? ''} options={ANY_ART_OPTIONS} />
        <Field label="Form" name="form" defaultValue={before.form} />
      </div>
      <KeepingFields item={before} weighs="Weight of a pawn" />
    </FormDialog>
  );
}
