import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatDate } from '#shared/covenant/calendar.ts';
import { abbreviate } from '#shared/magic/arts.ts';
import { formatBalance, formatMoney, inPounds, pounds } from '#shared/money/money.ts';
import { counted, formatNumber } from '#shared/words.ts';
import { api } from '../api/client.ts';
import { useCovenant } from '../api/covenant.ts';
import type { Outputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { Chart } from '../components/Chart.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go, type Route } from '../components/route.ts';
import { Screen, Scrolls, Section } from '../components/Screen.tsx';
import { NewExpeditionDialog } from '../expeditions/party-dialogs.tsx';
import { openHandout } from '../handout/HandoutDialog.tsx';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { CloseSeasonButton, openChecklist } from '../seasons/CloseSeason.tsx';
import './overview.css';

/** A screen, or a dialog to open. */
type Destination = Route | (() => void);
type Overview = Outputs['overview']['read'];

type Lead = Omit<Overview['short'][number], 'to'> & { to: Destination };

const MOST_LEADS = 6;

const Link = ({ to, children }: { to: Destination; children: ReactNode }): ReactNode => (
  <Button look="link" onClick={() => (typeof to === 'function' ? to() : go(to))}>
    {children}
  </Button>
);

function Leads({
  title,
  leads,
  none,
  action,
}: {
  title: string;
  leads: Lead[];
  none?: ReactNode;
  action?: ReactNode;
}): ReactNode {
  if (leads.length === 0 && !none) return null;
  const rest = leads.slice(MOST_LEADS);
  const list = (some: typeof leads): ReactNode => (
    <ul className="leads">
      {some.map(({ text, detail, to }, index) => (
        <li key={String(index)}>
          <Link to={to}>{text}</Link> <span className="muted">{detail}</span>
        </li>
      ))}
    </ul>
  );
  return (
    <Section title={title} action={action}>
      {leads.length > 0 ? list(leads.slice(0, MOST_LEADS)) : <p className="muted">{none}</p>}
      {rest.length > 0 && (
        <details>
          <summary>{rest.length} more</summary>
          {list(rest)}
        </details>
      )}
    </Section>
  );
}

function Vis({ vis }: { vis: NonNullable<Overview['vis']> }): ReactNode {
  const total = vis.reduce((pawns, one) => pawns + one.pawns, 0);
  return (
    <Section title="The covenant's vis" action={<Link to={{ screen: 'vis' }}>{counted(total, 'pawn')}</Link>}>
      <dl className="vis-by-art">
        {vis.map(({ art, pawns }) => (
          <div key={art} className={pawns === 0 ? 'muted' : undefined}>
            <dt>
              <abbr title={art}>{abbreviate(art)}</abbr>
            </dt>
            <dd>{formatNumber(pawns)}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

function Silver({ treasury, balance, years }: NonNullable<Overview['silver']>): ReactNode {
  return (
    <Section title="Silver" action={<Link to={{ screen: 'treasury' }}>{formatMoney(treasury)}</Link>}>
      {balance !== null && (
        <p>
          {balance < 0 ? 'Falling' : 'Rising'} by {formatMoney(Math.round(Math.abs(balance)))} a year, before
          sundries.
        </p>
      )}
      {years.length > 1 && (
        <Chart
          label="Silver at the end of each year, and now"
          kind="lines"
          height={7}
          steps={years.map(({ year }) => year)}
          format={(value) => formatBalance(pounds(Math.round(value)))}
          series={[{ name: 'Silver', values: years.map(({ silver }) => inPounds(silver)) }]}
        />
      )}
    </Section>
  );
}

function Holdings({ vis, silver, counts }: Overview): ReactNode {
  const line = (
    screen: 'roster' | 'library' | 'devices' | 'vis' | 'treasury',
    has: string | false,
    none: string,
    start: string,
  ): ReactNode => (
    <li>
      {has ? (
        <Link to={{ screen }}>{has}</Link>
      ) : (
        <span className="muted">
          {none} <Link to={{ screen }}>{start}</Link>
        </span>
      )}
    </li>
  );
  return (
    <ul className="leads">
      {line(
        'roster',
        counts.people > 0 && `${formatNumber(counts.people)} on the roster`,
        'Nobody is on the roster.',
        'Add some grogs',
      )}
      {line(
        'library',
        counts.books > 0 && counted(counts.books, 'book'),
        'No books are listed.',
        'Start the library',
      )}
      {line(
        'devices',
        counts.devices > 0 && counted(counts.devices, 'device'),
        'No devices are listed.',
        'Add one',
      )}
      {!vis && line('vis', false, 'No vis is counted.', 'Type in the stocks')}
      {!silver && line('treasury', false, 'No accounts are kept.', 'Enter an income')}
    </ul>
  );
}

export function OverviewScreen(): ReactNode {
  const { name, date } = useCovenant().settings;
  return (
    <Screen
      title={name}
      subtitle={formatDate(date)}
      actions={
        <>
          <Button onClick={openHandout}>Handout</Button>
          <Button onClick={() => openDialog(<ImportDialog />)}>Paste or import</Button>
          <CloseSeasonButton />
        </>
      }
    >
      <Loaded query={useQuery(api.overview.read.queryOptions())}>
        {(overview) => (
          <Scrolls label="Overview" className="scrolls overview">
            <div>
              <Leads
                title="Expeditions"
                leads={overview.trips}
                none="Everyone is at home."
                action={
                  <Button look="button small" onClick={() => openDialog(<NewExpeditionDialog />)}>
                    New expedition
                  </Button>
                }
              />
              <Leads title="Hurt" leads={overview.hurt} />
              <Leads
                title="Due this season"
                leads={overview.due.map(({ title, detail }) => ({
                  text: title,
                  detail,
                  to: () => openChecklist(date),
                }))}
              />
              <Leads title="Short" leads={overview.short} />
              {overview.latest.length > 0 && (
                <Section title="Lately" action={<Link to={{ screen: 'chronicle' }}>The chronicle</Link>}>
                  <ul className="leads">
                    {overview.latest.map(({ id, secret, text, date: when }) => (
                      <li key={`${id} ${secret}`}>
                        {text} {secret && <span className="tag">secret</span>}{' '}
                        {when !== date && <small>{formatDate(when)}</small>}
                      </li>
                    ))}
                  </ul>
                </Section>
              )}
            </div>
            <div>
              {overview.vis && <Vis vis={overview.vis} />}
              {overview.silver && <Silver {...overview.silver} />}
              <Section title="Holdings">
                <Holdings {...overview} />
              </Section>
            </div>
          </Scrolls>
        )}
      </Loaded>
    </Screen>
  );
}
