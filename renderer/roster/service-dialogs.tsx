import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { parseWhole } from '#shared/typed/figures.ts';
import { listed } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import { FormDialog } from '../components/Dialogs.tsx';
import { Choice, Field, nameOptions } from '../components/fields.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { useBelongings } from './Belongings.tsx';
import type { Sheet } from './sheet.ts';

export function CloneDialog({ sheet: { character } }: { sheet: Sheet }): ReactNode {
  return (
    <FormDialog
      title={`Clone ${character.name}`}
      submit="Clone"
      onSubmit={(typed) =>
        send.roster.clone.mutate({
          id: character.id,
          count: parseWhole('The number of copies', typed.text('count')),
        })
      }
    >
      <p>Each copy has the same scores, and new arms and tools of the same kind.</p>
      <div className="row">
        <Field label="Copies" name="count" narrow defaultValue="1" autoFocus />
      </div>
    </FormDialog>
  );
}

export function RetireDialog({
  sheet: { character },
  status,
}: {
  sheet: Sheet;
  status: 'retired' | 'dead';
}): ReactNode {
  const { id, name } = character;
  const stores = useQuery(api.armory.stores.queryOptions());
  const left = useBelongings(id)?.leftBehind[status] ?? [];
  return (
    <FormDialog
      title={status === 'dead' ? `${name} has died` : `Retire ${name}`}
      submit={status === 'dead' ? 'Record the death' : 'Retire'}
      onSubmit={(typed) =>
        send.roster.retire.mutate({ id, status, storeId: left.length > 0 ? typed.id('store') : undefined })
      }
    >
      <p>
        {name} leaves the roster and any drafts, and stays in the history.
        {left.length > 0 && ` That leaves ${listed(left)}.`}
      </p>
      {left.length > 0 && (
        <Loaded query={stores}>
          {(places) => (
            <Choice
              label="The gear goes to"
              name="store"
              options={[...nameOptions(places), ['', 'Nowhere: write it off']]}
            />
          )}
        </Loaded>
      )}
    </FormDialog>
  );
}
