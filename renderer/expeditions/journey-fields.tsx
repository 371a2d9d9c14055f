import { type ReactNode, useState } from 'react';
import type { Journey } from '#shared/tasks/journey.ts';
import { parseWhole, unlessEmpty } from '#shared/typed/figures.ts';
import type { FormValues } from '../components/Form.tsx';
import { Field, Tick } from '../components/fields.tsx';

/** "90" or "90 miles"; nothing typed is a trip counted in days. */
export const parseMiles = (typed: string): number | null =>
  unlessEmpty(typed, (text) =>
    parseWhole('The number of miles', text.replace(/\s*mi(les?)?\.?\s*$/i, ''), '90'),
  );

export const parseStay = (typed: string): number => parseWhole('Days at the site', typed.trim() || '0');

export function typedLength(typed: FormValues): { days: number; journey: Journey | null } {
  const miles = parseMiles(typed.text('miles'));
  if (miles === null) return { days: parseWhole('The number of days', typed.text('days')), journey: null };
  return { days: 1, journey: { miles, stay: parseStay(typed.text('stay')), oneWay: typed.ticked('oneWay') } };
}

/** Days, or the miles that they follow from. */
export function LengthFields(): ReactNode {
  const [inMiles, setInMiles] = useState(false);
  const [days, setDays] = useState('3');
  return (
    <>
      <Field
        label="Days"
        name="days"
        narrow
        value={inMiles ? '' : days}
        placeholder={inMiles ? 'by pace' : undefined}
        disabled={inMiles}
        onChange={({ target }) => setDays(target.value)}
      />
      <Field
        label="or miles"
        name="miles"
        placeholder="away"
        narrow
        onChange={({ target }) => setInMiles(target.value.trim() !== '')}
      />
      {inMiles && (
        <>
          <Field label="Days there" name="stay" narrow placeholder="0" />
          <Tick name="oneWay">One way</Tick>
        </>
      )}
    </>
  );
}
