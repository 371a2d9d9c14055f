import { type ReactNode, useState } from 'react';
import { type Conversion, convert } from '#shared/load/conversion.ts';
import { EXPANDED_TABLE } from '#shared/load/expanded-table.ts';
import { parseAmount } from '#shared/typed/figures.ts';
import { formatNumber } from '#shared/words.ts';
import { Field, Tick } from '../components/fields.tsx';
import { Problem } from '../components/Loaded.tsx';
import { Section } from '../components/Screen.tsx';

const UNITS = [
  ['pounds', 'Pounds'],
  ['load', 'Load'],
  ['burden', 'Burden'],
] as const;

export function Converter(): ReactNode {
  const [{ unit, text }, setTyped] = useState({ unit: 'pounds' as (typeof UNITS)[number][0], text: '100' });
  const [thing, setThing] = useState({ single: true, unwieldy: false });
  let result: Conversion | Error;
  try {
    result = convert(unit, parseAmount(text), thing);
  } catch (error) {
    result = error as Error;
  }
  const figures = result instanceof Error ? null : result;
  return (
    <Section title="Pounds, Load and Burden">
      <div className="row">
        {UNITS.map(([key, label]) => (
          <Field
            key={key}
            label={label}
            value={key === unit ? text : figures ? formatNumber(figures[key]).replaceAll(',', '') : ''}
            onChange={({ target }) => setTyped({ unit: key, text: target.value })}
          />
        ))}
      </div>
      <div className="ticks">
        <Tick
          checked={thing.single}
          onChange={({ target }) => setThing({ ...thing, single: target.checked })}
        >
          One thing, not bulk goods
        </Tick>
        <Tick
          checked={thing.unwieldy}
          onChange={({ target }) => setThing({ ...thing, unwieldy: target.checked })}
        >
          Unwieldy
        </Tick>
      </div>
      {figures ? (
        <p className="muted" role="status">
          {figures.working}
        </p>
      ) : (
        <Problem error={result} />
      )}
      <details>
        <summary>The expanded table</summary>
        <table className="plain" aria-label="The expanded table">
          <thead>
            <tr>
              {UNITS.map(([key, label]) => (
                <th key={key} className="number">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {EXPANDED_TABLE.map((row) => (
              <tr key={row.burden} className={row.burden === figures?.burden ? 'marked' : undefined}>
                {UNITS.map(([key]) => (
                  <td key={key} className="number">
                    {formatNumber(row[key])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </Section>
  );
}
