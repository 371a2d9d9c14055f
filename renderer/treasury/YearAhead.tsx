import { type ReactNode, useState } from 'react';
import { formatBalance, inPounds, pounds } from '#shared/money/money.ts';
import { accountsOf } from '#shared/treasury/accounts.ts';
import { FOLK } from '#shared/treasury/covenfolk.ts';
import { COVENFOLK_KINDS } from '#shared/treasury/covenfolk-kinds.ts';
import { forecastOf, whatIf } from '#shared/treasury/forecast.ts';
import { readNumber } from '#shared/typed/figures.ts';
import { capitalized } from '#shared/words.ts';
import { send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { Chart } from '../components/Chart.tsx';
import { Tick } from '../components/fields.tsx';
import { attempt } from '../components/Notices.tsx';
import { Scrolls, Section } from '../components/Screen.tsx';
import { AccountsTable } from './AccountsTable.tsx';
import type { Basis, Purse } from './types.ts';

/** The year's accounts and those to come, which follow a what-if as it is typed. */
export function YearAhead({ basis, purse }: { basis: Basis; purse: Purse }): ReactNode {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [withStaff, setWithStaff] = useState(true);
  const wanted = Object.entries(typed).flatMap(([kind, text]) => {
    const count = readNumber(text);
    return Number.isInteger(count) && count !== 0 ? [[kind, count]] : [];
  });
  const trial = wanted.length > 0 ? whatIf(basis, Object.fromEntries(wanted), withStaff) : null;
  const start = { ...purse, silver: purse.treasury - purse.debt };
  const asItIs = forecastOf(basis, start);
  const tried = trial && forecastOf(trial.basis, start);
  const years = asItIs.map((_, ahead) => purse.year + ahead);
  const shown = tried ?? asItIs;
  const runsOut = years[shown.findIndex((silver) => silver < 0)];
  async function keep(): Promise<void> {
    if (trial && (await attempt(send.treasury.changeFolk.mutate(trial.changes)))) setTyped({});
  }
  return (
    <Scrolls label="Accounts" className="scrolls year-ahead">
      <Section title={trial ? `${purse.year}, if so` : `The accounts of ${purse.year}`}>
        <AccountsTable
          {...accountsOf(trial?.basis ?? basis)}
          incomes={basis.incomes}
          sundries={purse.sundries}
          windfalls={purse.windfalls}
        />
      </Section>
      <div className="stack">
        <Section title="Ten years ahead">
          <p role="status">
            {runsOut
              ? `The silver runs out in ${runsOut}.`
              : `${formatBalance(shown.at(-1) ?? 0)} at the end of ${years.at(-1)}.`}
          </p>
          <Chart
            label="Silver at the end of each year"
            kind="lines"
            height={11}
            steps={years}
            format={(value) => formatBalance(pounds(Math.round(value)))}
            series={[
              { name: 'As things are', values: asItIs.map(inPounds) },
              ...(tried ? [{ name: 'If so', values: tried.map(inPounds) }] : []),
            ]}
          />
        </Section>
        <Section
          title="What if there were more, or fewer"
          action={
            trial && (
              <Button look="button small" onClick={keep}>
                Make it so
              </Button>
            )
          }
        >
          <div className="what-if">
            {COVENFOLK_KINDS.map((kind) => (
              <label key={kind}>
                {capitalized(FOLK[kind].many)}
                <input
                  type="text"
                  inputMode="numeric"
                  value={typed[kind] ?? ''}
                  placeholder={trial?.changes[kind] ? `+${trial.changes[kind]}` : ''}
                  onChange={({ target }) => setTyped({ ...typed, [kind]: target.value })}
                />
              </label>
            ))}
          </div>
          <Tick checked={withStaff} onChange={({ target }) => setWithStaff(target.checked)}>
            With the servants and teamsters they need
          </Tick>
        </Section>
      </div>
    </Scrolls>
  );
}
