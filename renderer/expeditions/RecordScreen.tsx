import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { formatDate } from '#shared/covenant/calendar.ts';
import type { AccountLine } from '#shared/expedition/account.ts';
import { capitalized, counted, formatNumber, listed } from '#shared/words.ts';
import { api } from '../api/client.ts';
import { RestockList } from '../armory/RestockList.tsx';
import { Button } from '../components/Button.tsx';
import { CopyTable } from '../components/CopyTable.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Screen, Scrolls, Switch } from '../components/Screen.tsx';
import { Entries } from '../ledger/Entries.tsx';
import { printExpedition } from '../printing/PrintDialog.tsx';
import { repeat } from './ExpeditionsScreen.tsx';
import type { Terms } from './terms.ts';

const FATES = ['taken', 'found', 'returned', 'kept', 'used', 'lost', 'cached'] as const;

function Account({ account }: { account: AccountLine[] }): ReactNode {
  const eventful = (line: AccountLine): number =>
    Number(line.taken !== line.returned || line.found + line.damaged > 0);
  return (
    <table className="plain" aria-label="Account">
      <thead>
        <tr>
          <th>
            Thing
            <CopyTable />
          </th>
          {FATES.map((fate) => (
            <th key={fate} className="number">
              {capitalized(fate)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {account
          .toSorted((a, b) => eventful(b) - eventful(a))
          .map((line) => (
            <tr key={line.itemId}>
              <th scope="row">
                {eventful(line) ? <strong>{line.name}</strong> : line.name}
                {line.damaged > 0 && (
                  <>
                    {' '}
                    <span className="tag">{line.damaged} damaged</span>
                  </>
                )}
              </th>
              {FATES.map((fate) => (
                <td key={fate} className="number">
                  {line[fate] > 0 && formatNumber(line[fate])}
                </td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

/** An expedition that has come home. */
export function RecordScreen({ terms: { id, name, date, days } }: { terms: Terms }): ReactNode {
  const record = useQuery(api.expeditions.record.queryOptions({ id }));
  const { party = '', dead = [] } = record.data ?? {};
  const [tab, setTab] = useState<'account' | 'log'>('account');
  return (
    <Screen
      title={name}
      subtitle={`Home · ${formatDate(date)} · ${counted(days, 'day')} · ${party}${dead.length > 0 ? ` · ${listed(dead)} did not come back` : ''}`}
      actions={
        <>
          <Button onClick={() => printExpedition(id)}>Print</Button>
          <Button onClick={() => repeat(id)}>Repeat</Button>
        </>
      }
      aside={['Restock', <RestockList key="restock" expeditionId={id} />]}
    >
      <div className="toolbar">
        <Switch
          label="Show"
          current={tab}
          onChoose={setTab}
          choices={[
            ['account', 'What became of it all'],
            ['log', 'Log'],
          ]}
        />
      </div>
      <Scrolls label={capitalized(tab)}>
        {tab === 'log' ? (
          <Entries filter={{ expeditionId: id }} />
        ) : (
          <Loaded query={record}>{({ account }) => <Account account={account} />}</Loaded>
        )}
      </Scrolls>
    </Screen>
  );
}
