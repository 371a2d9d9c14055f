import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { PackBoard } from '../board/PackBoard.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { ExpeditionsScreen } from '../expeditions/ExpeditionsScreen.tsx';
import { RecordScreen } from '../expeditions/RecordScreen.tsx';
import { RoadScreen } from '../road/RoadScreen.tsx';

const SCREENS = { draft: PackBoard, away: RoadScreen, closed: RecordScreen };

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
