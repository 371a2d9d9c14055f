import { type ReactNode, useState } from 'react';
import { post, receive } from '../api/files.ts';
import { Button } from '../components/Button.tsx';
import { useLongTask } from '../components/long-task.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { FoundryDialog } from './FoundryDialog.tsx';

const EXPORTS = {
  stock: 'Stock as CSV',
  roster: 'Roster as CSV',
  xlsx: 'Everything as .xlsx',
  json: 'Everything as JSON',
};

export function ExportButtons(): ReactNode {
  const [making, setMaking] = useState<AbortController | null>(null);
  const { run, progress } = useLongTask('Exporting');
  async function save(what: string): Promise<void> {
    if (making) return;
    const stopping = new AbortController();
    setMaking(stopping);
    await attempt(async () => {
      try {
        await receive(await run((ticket) => post('/api/export', { what, ticket }), stopping.signal), 'save');
      } catch (error) {
        if (!stopping.signal.aborted) throw error;
      }
    });
    setMaking(null);
  }
  return (
    <div className="actions">
      {Object.entries(EXPORTS).map(([what, label]) => (
        <Button key={what} onClick={() => save(what)}>
          {label}
        </Button>
      ))}
      <Button onClick={() => openDialog(<FoundryDialog />)}>Everything for Foundry…</Button>
      {progress}
      {making && <Button onClick={() => making.abort()}>Cancel</Button>}
    </div>
  );
}
