import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatNumber } from '#shared/words.ts';
import { api } from '../api/client.ts';
import { Figure } from '../components/Figure.tsx';
import { Facts, Section, Sentences } from '../components/Screen.tsx';

export function BuildPoints(): ReactNode {
  const { data } = useQuery(api.covenant.buildPoints.queryOptions());
  if (!data?.total) return null;
  const { rows, total, power, pastLimits } = data;
  const figure = (name: string, points: number, working: string[]): [string, ReactNode] => [
    name,
    <Figure key={name} of={`${name}: Build Points`} working={working}>
      {formatNumber(points)}
    </Figure>,
  ];
  return (
    <Section title="Build Points">
      <Facts
        facts={[
          ...rows.map(({ name, points, working }) => figure(name, points, working)),
          figure(`In all, for ${power} power`, total, [
            `${rows.map(({ points }) => formatNumber(points)).join(' + ')} = ${formatNumber(total)}`,
            'Power is low to 300 points, medium to 1,250, high to 2,500 and legendary beyond.',
          ]),
        ]}
      />
      <Sentences lines={pastLimits} className="sentences muted" />
    </Section>
  );
}
