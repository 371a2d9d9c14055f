import type { ReactNode } from 'react';
import { Bar, CartesianGrid, ComposedChart, Legend, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { formatNumber } from '#shared/words.ts';
import type { ChartProps } from './chart-props.ts';

// Lines differ in their dashes and bars keep the legend's order, so that colour is never the only sign.
const COLOURS = ['var(--share)', 'var(--worn)', 'var(--pack)', 'var(--rubric)'];
const DASHES = [undefined, '6 4', '2 3', '10 3 2 3'];
const AXIS = { stroke: 'var(--edge)', tick: { fill: 'var(--muted)' }, tickLine: false };

export default function Plot({ label, kind, steps, series, format = formatNumber }: ChartProps): ReactNode {
  const data = steps.map((step, index) => ({
    step,
    ...Object.fromEntries(series.map(({ values }, place) => [`series${place}`, values[index]])),
  }));
  return (
    <ComposedChart
      responsive
      width="100%"
      height="100%"
      data={data}
      aria-label={label}
      stackOffset="sign"
      margin={{ top: 5, right: 18 }}
    >
      <CartesianGrid vertical={false} stroke="var(--rule)" />
      <XAxis dataKey="step" minTickGap={16} {...AXIS} />
      <YAxis
        width="auto"
        allowDecimals={false}
        axisLine={false}
        tickFormatter={(value) => format(value)}
        {...AXIS}
      />
      <Tooltip
        isAnimationActive={false}
        itemSorter={() => 0}
        cursor={{ stroke: 'var(--edge)' }}
        formatter={(value) => format(Number(value))}
        contentStyle={{ background: 'var(--field)', borderColor: 'var(--edge)', borderRadius: 5 }}
        itemStyle={{ color: 'var(--ink)', padding: 0 }}
      />
      {series.length > 1 && (
        <Legend itemSorter={null} iconSize={12} formatter={(name) => <small>{name}</small>} />
      )}
      {series.map(({ name }, place) => {
        const shared = { name, dataKey: `series${place}`, isAnimationActive: false };
        return kind === 'bars' ? (
          <Bar
            key={name}
            {...shared}
            stackId="all"
            maxBarSize={44}
            fill={COLOURS[place]}
            stroke="var(--paper)"
          />
        ) : (
          <Line
            key={name}
            {...shared}
            dot={steps.length === 1}
            legendType="plainline"
            strokeWidth={2}
            stroke={COLOURS[place]}
            strokeDasharray={DASHES[place]}
          />
        );
      })}
    </ComposedChart>
  );
}
