import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';
import { PackBoard } from '../board/PackBoard.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { TableScreen } from '../table/TableScreen.tsx';
import { ExpeditionsScreen } from './ExpeditionsScreen.tsx';
import { RecordScreen } from './RecordScreen.tsx';

export type Terms = NonNullable<Outputs['expeditions']['terms']>;

const SCREENS = { draft: PackBoard, away: TableScreen, closed: RecordScreen };

export function ExpeditionScreen({ id }: { id: number }): ReactNode {
  return (
    <Loaded query={useQuery(api.expeditions.terms.queryOptions({ id }))}>
      {(terms) => {
        if (!terms) return <ExpeditionsScreen />;
        const Current = SCREENS[terms.status];
        return <Current terms={terms} />;
      }}
    </Loaded>
  );
}
