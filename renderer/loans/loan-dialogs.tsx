import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { isPerson } from '#shared/characters/character.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { api, send } from '../api/client.ts';
import { useCovenant } from '../api/covenant.ts';
import { FormDialog } from '../components/Dialogs.tsx';
import { DateFields, typedDate } from '../components/entry-fields.tsx';
import { Field } from '../components/fields.tsx';

const A_YEAR = 4;

/** The other party, and the season when it is due: a year on, to begin with. */
export function LoanFields({ direction }: { direction: 'to' | 'from' }): ReactNode {
  const list = useId();
  const { data: outsiders = [] } = useQuery(api.loans.outsiders.queryOptions());
  const { data: roster = [] } = useQuery(
    api.roster.names.queryOptions(undefined, { enabled: direction === 'to' }),
  );
  const known = [
    ...outsiders,
    ...(direction === 'to' ? roster.filter((one) => one.status === 'active' && isPerson(one)) : []),
  ];
  return (
    <div className="row">
      <Field
        label={direction === 'to' ? 'Lent to' : 'Borrowed from'}
        name="other"
        list={list}
        placeholder="Durenmar"
        autoFocus={direction === 'to'}
      />
      <datalist id={list}>
        {known.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
      <DateFields label="Due in" date={useCovenant().settings.date + A_YEAR} />
    </div>
  );
}

export function LendDialog({
  itemId,
  name,
  several,
}: {
  itemId: number;
  name: string;
  several?: boolean;
}): ReactNode {
  return (
    <FormDialog
      title={`Lend ${name}`}
      submit="Lend"
      onSubmit={(typed) =>
        send.loans.lend.mutate({
          itemId,
          to: typed.text('other'),
          due: typedDate(typed),
          quantity: several ? parseWhole('A quantity', typed.text('quantity')) : 1,
        })
      }
    >
      <LoanFields direction="to" />
      {several && <Field label="How many" name="quantity" narrow defaultValue="1" inputMode="numeric" />}
      <p className="muted">
        Someone of the covenant keeps it in their quarters. Any other name is an outsider's.
      </p>
    </FormDialog>
  );
}

export function ExtendDialog({ id, item, due }: { id: number; item: string; due: number }): ReactNode {
  const { date } = useCovenant().settings;
  return (
    <FormDialog
      title={`When ${item} is due`}
      submit="Save"
      onSubmit={(typed) => send.loans.extend.mutate({ id, due: typedDate(typed) })}
    >
      <div className="row">
        <DateFields label="Due in" date={Math.max(date, due) + 1} />
      </div>
    </FormDialog>
  );
}
