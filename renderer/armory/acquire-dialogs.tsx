import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Role } from '#shared/characters/character.ts';
import { parsePounds } from '#shared/money/money.ts';
import { parseWhole, unlessEmpty } from '#shared/typed/figures.ts';
import { api, send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { EntryFields, typedEntry } from '../components/entry-fields.tsx';
import { Choice, Field, nameOptions, Tick } from '../components/fields.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { ThingPicker, typedThings } from '../components/ThingPicker.tsx';

export function StoreChoice({ label }: { label: string }): ReactNode {
  return (
    <Choice
      label={label}
      name="store"
      options={nameOptions(useQuery(api.armory.stores.queryOptions()).data)}
    />
  );
}

export function AcquireDialog({ name }: { name?: string }): ReactNode {
  const [rows, setRows] = useState(1);
  const { data: kept } = useQuery(api.treasury.kept.queryOptions());
  return (
    <FormDialog
      title="Acquire"
      submit="Acquire"
      onSubmit={(typed) =>
        send.armory.acquire.mutate({
          things: typedThings(typed),
          storeId: typed.id('store') ?? undefined,
          paid: typed.ticked('bought')
            ? (unlessEmpty(typed.text('price'), parsePounds) ?? 'its worth')
            : undefined,
          ...typedEntry(typed),
        })
      }
    >
      {[...Array(rows).keys()].map((row) => (
        <div className="row" key={row}>
          <ThingPicker
            label={row === 0 ? 'Thing' : `Thing ${row + 1}`}
            defaultValue={row === 0 ? name : ''}
            autoFocus
          />
        </div>
      ))}
      <div>
        <Button look="button small" onClick={() => setRows(rows + 1)}>
          Another thing
        </Button>
      </div>
      <StoreChoice label="Into" />
      {kept && (
        <div className="row">
          <Tick name="bought" defaultChecked>
            Bought, with the covenant's silver
          </Tick>
          <Field label="Price in all, as £2 or 12s" name="price" placeholder="Its worth" />
        </div>
      )}
      <EntryFields />
    </FormDialog>
  );
}

export function StockForGrogsDialog(): ReactNode {
  const roster = useQuery(api.roster.names.queryOptions());
  const serving = (...roles: Role[]): number =>
    (roster.data ?? []).filter(({ role, status }) => status === 'active' && roles.includes(role)).length;
  return (
    <FormDialog
      title="Stock the stores"
      submit="Stock the stores"
      onSubmit={(typed) =>
        send.armory.stockForGrogs.mutate({
          grogs: parseWhole('The number of grogs', typed.text('grogs')),
          magi: parseWhole('The number of magi', typed.text('magi')),
          days: parseWhole('The number of days', typed.text('days')),
        })
      }
    >
      <p>
        Brings the stores up to what the liber gregis asks for such a party, and sets those amounts as
        targets.
      </p>
      <Loaded query={roster}>
        {() => (
          <div className="row">
            <Field
              label="Grogs"
              name="grogs"
              narrow
              defaultValue={serving('grog', 'companion') || 6}
              autoFocus
            />
            <Field label="Magi" name="magi" narrow defaultValue={serving('magus')} />
            <Field label="Days" name="days" narrow defaultValue={7} />
          </div>
        )}
      </Loaded>
    </FormDialog>
  );
}
