import { lazy, type ReactNode, Suspense } from 'react';
import type { ChartProps } from './chart-props.ts';
import './chart.css';

// The library is large, and most screens have no chart.
const Plot = lazy(() => import('./Plot.tsx'));

/** Figures over time, as lines or stacked bars. The arrow keys step through them. */
export function Chart(props: ChartProps): ReactNode {
  return (
    <figure className="chart" aria-label={props.label} style={{ height: `${props.height ?? 16}rem` }}>
      <Suspense>
        <Plot {...props} />
      </Suspense>
    </figure>
  );
}
