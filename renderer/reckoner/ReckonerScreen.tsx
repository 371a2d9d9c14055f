import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { openDialog } from '../components/overlays.tsx';
import { Screen, Section } from '../components/Screen.tsx';
import { RollDialog } from '../rolls/PartyRoll.tsx';
import { Converter } from './Converter.tsx';
import { Missiles } from './Missiles.tsx';
import { Shifter } from './Shifter.tsx';

export function ReckonerScreen(): ReactNode {
  const { data: roster = [] } = useQuery(api.roster.names.queryOptions());
  return (
    <Screen
      title="Reckoner"
      subtitle="Weights, loads and feats of strength, with no expedition needed"
      actions={<Button onClick={() => openDialog(<RollDialog who="home" />)}>Party roll</Button>}
    >
      <div className="scrolls columns reckoner">
        <div>
          <Section title="Can they shift it?">
            <Shifter hands={roster.filter(({ status, role }) => status === 'active' && role !== 'cart')} />
          </Section>
        </div>
        <div>
          <Converter />
          <Missiles />
        </div>
      </div>
    </Screen>
  );
}
