import { type ReactNode, useState } from 'react';
import { send } from '../api/client.ts';
import { post, receive } from '../api/files.ts';
import { Button } from '../components/Button.tsx';
import { attempt } from '../components/Notices.tsx';

const EXPORTS = {
  stock: 'Stock as CSV',
  roster: 'Roster as CSV',
  xlsx: 'Everything as .xlsx',
  json: 'Everything as JSON',
};

export function ExportButtons(): ReactNode {
  const [making, setMaking] = useState<string | null>(null);
  async function save(what: string): Promise<void> {
    if (making) return;
    setMaking(what);
    await attempt(async () => receive(await post('/api/export', { what }), 'save'));
    setMaking(null);
  }
  return (
    <div className="actions">
      {Object.entries(EXPORTS).map(([what, label]) => (
        <Button key={what} onClick={() => save(what)}>
          {label}
        </Button>
      ))}
      {making && <progress aria-label="Exporting" />}
      {making === 'xlsx' && <Button onClick={() => attempt(send.export.stop.mutate())}>Stop</Button>}
    </div>
  );
}
