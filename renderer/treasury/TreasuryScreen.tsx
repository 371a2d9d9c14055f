import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatMoney } from '#shared/money/money.ts';
import { columnOf } from '#shared/total.ts';
import { accountsOf } from '#shared/treasury/accounts.ts';
import { formatNumber } from '#shared/words.ts';
import { api } from '../api/client.ts';
import { Button, MenuButton } from '../components/Button.tsx';
import { Figure } from '../components/Figure.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { openDialog } from '../components/overlays.tsx';
import { go } from '../components/route.ts';
import { Screen, Switch } from '../components/Screen.tsx';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { print } from '../printing/PrintDialog.tsx';
import { CashBook } from './CashBook.tsx';
import { Covenfolk } from './Covenfolk.tsx';
import { IncomeDialog } from './list-dialogs.tsx';
import { Means } from './Means.tsx';
import { CountDialog, PaymentDialog } from './payment-dialogs.tsx';
import type { Basis, Purse } from './types.ts';
import { YearAhead } from './YearAhead.tsx';
import './treasury.css';

const TABS = [
  ['accounts', 'Accounts'],
  ['folk', 'Covenfolk'],
  ['means', 'Income and costs'],
  ['cash', 'Cash book'],
] as const;
type Tab = (typeof TABS)[number][0];

function Treasury({
  tab,
  basis,
  purse,
  kept,
}: {
  tab: Tab;
  basis: Basis;
  purse: Purse;
  kept: boolean;
}): ReactNode {
  const { points, pointsWorking } = accountsOf(basis);
  const { treasury, places, debt } = purse;
  return (
    <Screen
      title="Treasury"
      className="treasury"
      subtitle={
        <>
          <Figure
            of="Silver"
            column={columnOf(
              places.map(({ name, quantity }) => ({ name, value: quantity })),
              formatMoney,
            )}
          >
            {formatMoney(treasury)}
          </Figure>{' '}
          in silver
          {debt > 0 && ` · ${formatMoney(debt)} owed`}
          {kept && (
            <>
              {' '}
              ·{' '}
              <Figure of="Points of inhabitants" working={pointsWorking}>
                {formatNumber(points)}
              </Figure>{' '}
              points of inhabitants
            </>
          )}
        </>
      }
      actions={
        <>
          <MenuButton
            label="More"
            entries={[
              ['Count the silver…', () => openDialog(<CountDialog treasury={treasury} />)],
              ['Borrow silver…', () => openDialog(<PaymentDialog way="borrow" />)],
              ["The steward's report…", () => print({ kind: 'report' })],
              ['Import…', () => openDialog(<ImportDialog />)],
            ]}
          />
          <Button onClick={() => openDialog(<PaymentDialog way="receive" />)}>Receive</Button>
          <Button look="button primary" onClick={() => openDialog(<PaymentDialog way="pay" />)}>
            Pay
          </Button>
        </>
      }
    >
      <div className="toolbar">
        <Switch
          label="Part of the treasury"
          choices={TABS}
          current={tab}
          onChoose={(chosen) => go({ screen: 'treasury', tab: chosen })}
        />
      </div>
      {tab === 'accounts' &&
        (kept ? (
          <YearAhead basis={basis} purse={purse} />
        ) : (
          <div className="empty">
            <h2>No accounts are kept</h2>
            <p>
              They start when you enter an income or some covenfolk. Until then nothing costs silver unless
              you pay for it here.
            </p>
            <Button onClick={() => openDialog(<IncomeDialog />)}>Enter an income</Button>
          </div>
        ))}
      {tab === 'folk' && <Covenfolk basis={basis} />}
      {tab === 'means' && <Means basis={basis} />}
      {tab === 'cash' && <CashBook purse={purse} />}
    </Screen>
  );
}

export function TreasuryScreen({ tab = 'accounts' }: { tab?: Tab }): ReactNode {
  const { data: purse } = useQuery(api.treasury.purse.queryOptions());
  const { data: kept } = useQuery(api.treasury.kept.queryOptions());
  return (
    <Loaded query={useQuery(api.treasury.basis.queryOptions())}>
      {(basis) =>
        purse && kept !== undefined && <Treasury tab={tab} basis={basis} purse={purse} kept={kept} />
      }
    </Loaded>
  );
}
