import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { isPerson } from '#shared/characters/character.ts';
import { api } from '../api/client.ts';
import type { Inputs } from '../api/types.ts';
import type { FormValues } from '../components/Form.tsx';
import { Choice, nameOptions, type Option } from '../components/fields.tsx';

const WAYS: Option[] = [
  ['borne', 'Borne by'],
  ['quarters', 'In the quarters of'],
  ['store', 'In a store'],
];

/** Who has a device, and whose it is. */
export function KeeperFields({ way: first, owner }: { way: string; owner?: Option }): ReactNode {
  const { data: stores } = useQuery(api.armory.stores.queryOptions());
  const { data: roster } = useQuery(api.roster.names.queryOptions());
  const [way, setWay] = useState(first);
  const people = nameOptions(
    roster
      ?.filter((one) => one.status === 'active' && isPerson(one))
      .sort((a, b) => Number(b.role === 'magus') - Number(a.role === 'magus')),
  );
  return (
    <div className="row">
      <Choice
        label="Kept"
        name="way"
        value={way}
        options={WAYS}
        onChange={({ target }) => setWay(target.value)}
      />
      <Choice
        key={`${way === 'store'}`}
        label={way === 'store' ? 'Store' : 'Who'}
        name="keeper"
        options={way === 'store' ? nameOptions(stores?.filter(({ kind }) => kind === 'store')) : people}
      />
      <Choice
        label="Owner"
        name="owner"
        defaultValue={owner?.[0]}
        options={[
          ['', 'The covenant'],
          ...(owner ? [owner] : []),
          ...people.filter(([id]) => id !== owner?.[0]),
        ]}
      />
    </div>
  );
}

export function typedKeeper(typed: FormValues): Omit<Inputs['devices']['place'], 'stack'> {
  const [way, id] = [typed.text('way'), Number(typed.id('keeper'))];
  return {
    keeper: way === 'store' ? { storeId: id } : { characterId: id, inQuarters: way === 'quarters' },
    ownerId: typed.id('owner'),
  };
}
