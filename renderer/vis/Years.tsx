import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../api/client.ts';
import { Chart } from '../components/Chart.tsx';
import { Choice } from '../components/fields.tsx';
import { Scrolls } from '../components/Screen.tsx';
import { ART_OPTIONS, artOf } from './vis-fields.tsx';

const SERIES = [
  ['covenant', 'Covenant'],
  ['reserve', 'Reserve'],
  ['own', "The magi's and others' own"],
] as const;

export function Years(): ReactNode {
  const [art, setArt] = useState('');
  const { data: years = [] } = useQuery(api.vis.years.queryOptions({ art: artOf(art) ?? undefined }));
  return (
    <Scrolls label="Vis over the years" className="scrolls stack">
      <div className="row vis-years">
        <Choice
          label="Pawns at each year's end, of"
          value={art}
          options={[['', 'All Arts'], ...ART_OPTIONS]}
          onChange={({ target }) => setArt(target.value)}
        />
      </div>
      <Chart
        label={`Pawns of ${art || 'vis'} by year`}
        kind="bars"
        height={24}
        steps={years.map(({ year }) => year)}
        series={SERIES.map(([part, name]) => ({ name, values: years.map((year) => year[part]) }))}
      />
    </Scrolls>
  );
}
