import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { Field } from '../components/fields.tsx';

export function ReverseDialog({ eventId, summary }: { eventId: number; summary: string }): ReactNode {
  const { data, isPlaceholderData } = useQuery(api.ledger.reversal.queryOptions({ eventId }));
  const reversal = isPlaceholderData ? undefined : data;
  return (
    <FormDialog
      title="Reverse an entry"
      submit={
        <Button type="submit" look="button primary" disabled={reversal?.refusal !== null}>
          Reverse
        </Button>
      }
      onSubmit={(typed) => send.ledger.reverse.mutate({ eventId, note: typed.text('note') })}
    >
      <p>
        <q>{summary}</q>
      </p>
      {reversal?.refusal && (
        <p className="problem" role="status">
          {reversal.refusal}
        </p>
      )}
      {reversal?.refusal === null && (
        <>
          <p className="muted">It stays in the ledger, and a new entry takes it back:</p>
          <ul>
            {reversal.lines.map((line, index) => (
              <li key={String(index)}>{line}</li>
            ))}
            {reversal.more > 0 && <li className="muted">and {reversal.more} more</li>}
          </ul>
          <Field label="Note (optional)" name="note" autoFocus />
        </>
      )}
    </FormDialog>
  );
}
