import type { ReactNode } from 'react';
import { type GameDate, gameDate, SEASONS, seasonOf, yearOf } from '#shared/covenant/calendar.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { useCovenant } from '../api/covenant.ts';
import type { FormValues } from './Form.tsx';
import { Choice, Field } from './fields.tsx';

export function DateFields({ date, label = 'Season' }: { date: GameDate; label?: string }): ReactNode {
  return (
    <>
      <Choice
        label={label}
        name="season"
        defaultValue={seasonOf(date)}
        options={SEASONS.map((name, index) => [index, name])}
      />
      <Field label="Year" name="year" narrow defaultValue={yearOf(date)} />
    </>
  );
}

export const typedDate = (typed: FormValues): GameDate =>
  gameDate(parseWhole('The year', typed.text('year'), '1220'), Number(typed.text('season')));

/** The note and date that any entry in the ledger may carry. */
export function EntryFields(): ReactNode {
  return (
    <div className="row">
      <Field label="Note (optional)" name="note" />
      <DateFields date={useCovenant().settings.date} />
    </div>
  );
}

export const typedEntry = (typed: FormValues): { note: string; date: GameDate } => ({
  note: typed.text('note'),
  date: typedDate(typed),
});
