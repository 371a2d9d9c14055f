import type { ReactNode } from 'react';
import { send } from '../api/client.ts';
import type { Status } from '../api/covenant.ts';
import { Button } from '../components/Button.tsx';
import { attempt, messageOf } from '../components/Notices.tsx';
import { formatTime, saveCopy } from '../covenant/Backups.tsx';
import { useFreshStart } from './use-fresh-start.ts';

/** Warnings that last for as long as their cause. They lie above any dialog, whose typed values can then still be saved. */
export function Banners({ status, error }: { status?: Status; error: unknown }): ReactNode {
  const { trouble, caution } = status?.open ?? {};
  const rescue = status?.rescue;
  useFreshStart(status?.open);
  const dismiss = (
    <Button look="button small" onClick={() => attempt(send.covenant.dismiss.mutate())}>
      Dismiss
    </Button>
  );
  const banner = (children: ReactNode): ReactNode => (
    <p className="banner" role="alert">
      {children}
    </p>
  );
  return (
    <div className="banners" data-react-aria-top-layer>
      {error !== null && banner(messageOf(error))}
      {trouble &&
        banner(
          <>
            {trouble}{' '}
            <Button look="button small" onClick={saveCopy}>
              Save elsewhere and carry on
            </Button>
          </>,
        )}
      {caution &&
        banner(
          <>
            {caution} {dismiss}
          </>,
        )}
      {rescue &&
        banner(
          <>
            {rescue.cause}{' '}
            <Button
              look="button small"
              onClick={() => attempt(send.covenant.restore.mutate({ key: rescue.key }))}
            >
              Restore its backup of {formatTime(rescue.time)}
            </Button>
            {dismiss}
          </>,
        )}
    </div>
  );
}
