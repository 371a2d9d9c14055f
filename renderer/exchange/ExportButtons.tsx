import type { ReactNode } from 'react';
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
  return (
    <div className="actions">
      {Object.entries(EXPORTS).map(([what, label]) => (
        <Button
          key={what}
          onClick={() => attempt(async () => receive(await post('/api/export', { what }), 'save'))}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}
