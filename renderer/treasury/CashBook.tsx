import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { SEASONS, seasonOf } from '#shared/covenant/calendar.ts';
import { formatBalance, formatMoney } from '#shared/money/money.ts';
import { api, send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { Choice } from '../components/fields.tsx';
import { attempt } from '../components/Notices.tsx';
import { Facts, Scrolls, Section } from '../components/Screen.tsx';
import { AccountsTable } from './AccountsTable.tsx';
import type { Purse } from './types.ts';

function Silver({ places, debts }: Purse): ReactNode {
  return (
    <div className="stack">
      <Section title="Where the silver is">
        <Facts facts={places.map(({ name, quantity }) => [name, formatMoney(quantity)])} />
        {places.length === 0 && <p className="muted">There is none.</p>}
      </Section>
      {debts.length > 0 && (
        <Section title="Debts">
          <ul className="thing-list">
            {debts.map(({ id, name, owed }) => (
              <li key={id}>
                <span>{name}</span>
                {formatMoney(owed)}
                <Button
                  look="button small"
                  aria-label={`Repay ${name}`}
                  onClick={() => attempt(send.treasury.repay.mutate({ id }))}
                >
                  Repay
                </Button>
                <Button
                  look="button small"
                  aria-label={`Strike off ${name}`}
                  onClick={() => attempt(send.treasury.forgive.mutate({ id }))}
                >
                  Strike off
                </Button>
              </li>
            ))}
          </ul>
          <p className="muted">The next income pays these first.</p>
        </Section>
      )}
    </div>
  );
}

/** The silver that came and went in a year, beside that year's accounts once they are closed. */
export function CashBook({ purse }: { purse: Purse }): ReactNode {
  const [year, setYear] = useState(purse.year);
  const { data: years = [] } = useQuery(api.treasury.closedYears.queryOptions());
  const { data: closed } = useQuery(api.treasury.closedYear.queryOptions({ year }));
  const { data: lines = [] } = useQuery(api.treasury.cashBook.queryOptions({ year }));
  const choices = [...new Set([purse.year, ...years.map((one) => one.year)])];
  return (
    <Scrolls label="Cash book" className="scrolls year-ahead">
      <Section
        title={`Silver in ${year}`}
        action={
          choices.length > 1 && (
            <Choice
              label="Year"
              narrow
              value={year}
              onChange={({ target }) => setYear(Number(target.value))}
              options={choices.map((one) => [one, String(one)])}
            />
          )
        }
      >
        <ul className="thing-list">
          {lines.map(({ id, date, summary, pence }) => (
            <li key={id}>
              <span>
                {summary} <small>{SEASONS[seasonOf(date)]}</small>
              </span>
              <span className="number">
                {pence > 0 && '+'}
                {formatBalance(pence)}
              </span>
            </li>
          ))}
        </ul>
        {lines.length === 0 && <p className="muted">None came or went.</p>}
      </Section>
      {closed ? (
        <Section title={`The accounts of ${closed.year}, as closed`}>
          <AccountsTable {...closed} />
          <Facts
            facts={[
              ['In the treasury at its end', formatMoney(closed.treasury)],
              closed.debt > 0 && ['Owed', formatMoney(closed.debt)],
            ]}
          />
        </Section>
      ) : (
        <Silver {...purse} />
      )}
    </Scrolls>
  );
}
