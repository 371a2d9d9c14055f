import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { PlainDialog } from '../components/Dialogs.tsx';
import { Form } from '../components/Form.tsx';
import { Choice, Field } from '../components/fields.tsx';
import { LiveInput } from '../components/live-fields.tsx';
import { attempt } from '../components/Notices.tsx';

export function StoresDialog(): ReactNode {
  const { data: stores = [] } = useQuery(api.armory.stores.queryOptions());
  return (
    <PlainDialog title="Stores and caches">
      <p className="muted">
        Expeditions draw on every store. A cache is out in the field, and gives nothing until someone fetches
        it.
      </p>
      <ul className="thing-list stores">
        {stores.map(({ id, name, kind }) => (
          <li key={id}>
            <LiveInput
              aria-label={`Name of ${name}`}
              value={name}
              onCommit={(typed) => send.armory.renameStore.mutate({ id, name: typed })}
            />
            <span className="tag">{kind}</span>
            <Button
              look="button small"
              aria-label={`Close ${name}`}
              onClick={() => attempt(send.armory.closeStore.mutate({ id }))}
            >
              Close
            </Button>
          </li>
        ))}
      </ul>
      <Form
        className="row"
        resets
        onSubmit={(typed) =>
          send.armory.addStore.mutate({
            name: typed.text('name'),
            kind: typed.text('kind') as 'store' | 'cache',
          })
        }
      >
        <Field label="Another" name="name" autoFocus />
        <Choice
          label="Kind"
          name="kind"
          options={[
            ['store', 'Store at home'],
            ['cache', 'Cache in the field'],
          ]}
        />
        <Button type="submit">Add</Button>
      </Form>
    </PlainDialog>
  );
}
