import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { PlainDialog } from '../components/Dialogs.tsx';
import { attempt } from '../components/Notices.tsx';
import { currentDialog, openDialog } from '../components/overlays.tsx';
import { Section } from '../components/Screen.tsx';

const REASONS = {
  opening: 'on opening',
  work: 'during work',
  migration: 'before an upgrade',
  replaced: 'before the file was replaced',
};

export const formatTime = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export async function saveCopy(): Promise<void> {
  const copy = await attempt(send.covenant.saveCopy.mutate());
  // A form that could not be saved stays as it is, to be tried again.
  if (copy && !currentDialog()) openDialog(<PlainDialog title="A copy is saved">{copy.path}</PlainDialog>);
}

export function Backups(): ReactNode {
  const { data: backups = [] } = useQuery(api.covenant.backups.queryOptions());
  return (
    <Section
      title="Backups"
      action={
        <Button look="button small" onClick={saveCopy}>
          Save a copy
        </Button>
      }
    >
      <p className="muted">
        Made on opening and every quarter of an hour of work. Restoring makes a new file and leaves this one
        alone.
      </p>
      <ul className="thing-list">
        {backups.map(({ key, time, reason }) => (
          <li key={key}>
            <span>
              {formatTime(time)} <small>{REASONS[reason]}</small>
            </span>
            <Button
              look="link"
              aria-label={`Restore ${formatTime(time)}`}
              onClick={() => attempt(send.covenant.restore.mutate({ key }))}
            >
              Restore
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
