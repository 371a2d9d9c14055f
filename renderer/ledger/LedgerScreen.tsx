import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate } from '#shared/covenant/calendar.ts';
import { api } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { Choice, nameOptions, type Option } from '../components/fields.tsx';
import { go } from '../components/route.ts';
import { Screen, Scrolls } from '../components/Screen.tsx';
import { ItemPicker } from '../components/ThingPicker.tsx';
import { Entries, type LedgerFilter } from './Entries.tsx';

export function LedgerScreen({ filter = {} }: { filter?: LedgerFilter }): ReactNode {
  const roster = useQuery(api.roster.names.queryOptions()).data;
  const expeditions = useQuery(api.expeditions.names.queryOptions()).data;
  const dates = (useQuery(api.ledger.dates.queryOptions()).data ?? []).map(
    (date): Option => [date, formatDate(date)],
  );
  const item = useQuery(
    api.armory.item.queryOptions({ id: filter.itemId ?? 0 }, { enabled: filter.itemId !== undefined }),
  ).data?.item;
  const itemName = item?.id === filter.itemId ? item?.name : undefined;
  const narrow = (change: LedgerFilter): void => go({ screen: 'ledger', filter: { ...filter, ...change } });

  const choice = (label: string, key: keyof LedgerFilter, any: string, options: Option[]): ReactNode => (
    <Choice
      label={label}
      value={filter[key] ?? ''}
      options={[['', any], ...options]}
      onChange={({ target: { value } }) => narrow({ [key]: value === '' ? undefined : Number(value) })}
    />
  );
  return (
    <Screen title="Ledger" subtitle="All that has come, gone and changed hands, newest first">
      <div className="toolbar row">
        <ItemPicker
          label="Item"
          placeholder="Any item"
          defaultValue={itemName}
          onPick={(itemId) => narrow({ itemId })}
        />
        {choice('Character', 'characterId', 'Anyone', nameOptions(roster))}
        {choice('Expedition', 'expeditionId', 'Any, or none', nameOptions(expeditions))}
        {choice('From', 'from', 'The beginning', dates)}
        {choice('To', 'to', 'Now', dates)}
        <Button
          disabled={Object.values(filter).every((value) => value === undefined)}
          onClick={() => go({ screen: 'ledger' })}
        >
          <X /> Clear
        </Button>
      </div>
      <Scrolls label="Entries">
        <Entries filter={filter} />
      </Scrolls>
    </Screen>
  );
}
