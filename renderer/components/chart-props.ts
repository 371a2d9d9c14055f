export interface ChartProps {
  label: string;
  kind: 'lines' | 'bars';
  /** Along the bottom: years, as a rule. */
  steps: readonly (string | number)[];
  /** Up to four, each with a figure for every step. Null leaves a gap. */
  series: readonly { name: string; values: readonly (number | null)[] }[];
  format?(value: number): string;
  /** In rem. */
  height?: number;
}
