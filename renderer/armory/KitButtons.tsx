import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { attempt } from '../components/Notices.tsx';
import { closeDialog } from '../components/overlays.tsx';

/** The storyguide's own kits, each a button. */
export function KitButtons({
  label,
  choose,
}: {
  label: string;
  choose(kitId: number): Promise<unknown>;
}): ReactNode {
  const kits = useQuery(api.armory.kits.queryOptions()).data?.filter((kit) => !kit.liberGregis) ?? [];
  if (kits.length === 0) return null;
  return (
    <div className="actions">
      <small>{label}</small>
      {kits.map(({ id, name }) => (
        <Button key={id} look="button small" onClick={() => attempt(choose(id)).then(closeDialog)}>
          {name}
        </Button>
      ))}
    </div>
  );
}
