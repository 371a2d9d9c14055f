import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, send } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { PlainDialog } from '../components/Dialogs.tsx';
import { attempt } from '../components/Notices.tsx';
import { currentDialog, openDialog } from '../components/overlays.tsx';
import { Section } from '../components/Screen.tsx';

const REASONS = {
  opening: 'on opening',
  work: 'during work',
  closing: 'on closing',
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

function BackupList({ backups }: { backups: Outputs['covenant']['backups'] }): ReactNode {
  return (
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
  );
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
        Made on opening, on closing and every quarter of an hour of work. Restoring makes a new file and
        leaves this one alone.
      </p>
      <BackupList backups={backups} />
    </Section>
  );
}

/** The way back to a covenant whose file is gone. */
export function EveryBackupDialog({ lists }: { lists: Outputs['covenant']['everyBackup'] }): ReactNode {
  return (
    <PlainDialog title="Restore a backup">
      <p className="muted">
        Backups outlast a file that was deleted, moved or renamed. Restoring makes a new file.
      </p>
      {lists.map((backups, index) => (
        <details key={backups[0]?.key} open={index === 0}>
          <summary>
            {backups[0]?.name} <small>{formatTime(backups[0]?.time ?? 0)}</small>
          </summary>
          <BackupList backups={backups} />
        </details>
      ))}
    </PlainDialog>
  );
}
