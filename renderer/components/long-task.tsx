import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, send } from '../api/client.ts';

const POLL_MS = 300;

function TaskProgress({ ticket, label }: { ticket: string; label: string }): ReactNode {
  const { data } = useQuery(api.covenant.progress.queryOptions(ticket, { refetchInterval: POLL_MS }));
  return (
    <span>
      <progress aria-label={label} value={data?.done} />{' '}
      <small role="status">{data && `${data.doing}…`}</small>
    </span>
  );
}

interface LongTask {
  /** Sends a request with a new ticket. The signal cancels it. */
  run<T>(start: (ticket: string) => Promise<T>, signal: AbortSignal): Promise<T>;
  /** Null unless it is running. */
  progress: ReactNode;
}

/** An import or export, which may take long enough to want following and cancelling. */
export function useLongTask(label: string): LongTask {
  const [running, setRunning] = useState<string | null>(null);
  return {
    progress: running && <TaskProgress key={running} ticket={running} label={label} />,
    async run(start, signal) {
      const ticket = crypto.randomUUID();
      // If the app has stopped, the request itself says so.
      const cancel = (): void => void send.covenant.cancel.mutate(ticket).catch(() => undefined);
      signal.addEventListener('abort', cancel);
      setRunning(ticket);
      try {
        return await start(ticket);
      } finally {
        signal.removeEventListener('abort', cancel);
        setRunning((latest) => (latest === ticket ? null : latest));
      }
    },
  };
}
