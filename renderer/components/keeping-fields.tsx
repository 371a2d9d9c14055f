import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Item } from '#shared/items/item.ts';
import { trueWeight } from '#shared/load/weight.ts';
import { heavinessText, parseHeaviness, unlessEmpty } from '#shared/typed/figures.ts';
import { api } from '../api/client.ts';
import type { FormValues } from './Form.tsx';
import { Field, TextArea, Tick } from './fields.tsx';

export function KeptTo({ keptTo }: Pick<Item, 'keptTo'>): ReactNode {
  const { data: roster } = useQuery(api.roster.names.queryOptions());
  const [opened, setOpened] = useState(false);
  return (
    <details onToggle={() => setOpened(true)}>
      <summary>Kept to named carriers{keptTo && ` (${keptTo.length})`}</summary>
      <div className="ticks">
        {opened && roster
          ? roster
              .filter(({ id, status }) => status === 'active' || keptTo?.includes(id))
              .map(({ id, name }) => (
                <Tick key={id} name="keptTo" value={id} defaultChecked={keptTo?.includes(id)}>
                  {name}
                </Tick>
              ))
          : keptTo?.map((id) => <input key={id} type="hidden" name="keptTo" value={id} />)}
      </div>
    </details>
  );
}

type Keeping = Pick<Item, 'weight' | 'notes' | 'secret' | 'precious' | 'unidentifiedAs' | 'keptTo'>;

export const keepingOf = ({ weight, notes, secret, precious, unidentifiedAs, keptTo }: Keeping): Keeping => ({
  weight,
  notes,
  secret,
  precious,
  unidentifiedAs,
  keptTo,
});

const weightText = ({ weight }: Keeping): string => heavinessText({ weight: weight || null, load: null });

/** What vis and devices have in common: a weight, and who may know of them and carry them. */
export function KeepingFields({ item, weighs }: { item: Keeping; weighs: string }): ReactNode {
  return (
    <>
      <div className="row">
        <Field label={weighs} name="weight" defaultValue={weightText(item)} />
        <Field
          label="Unidentified, and known only as"
          name="unidentifiedAs"
          defaultValue={item.unidentifiedAs ?? ''}
        />
      </div>
      <div className="ticks">
        <Tick name="secret" defaultChecked={item.secret}>
          Secret from the players
        </Tick>
        <Tick name="precious" defaultChecked={item.precious}>
          Precious
        </Tick>
      </div>
      <KeptTo keptTo={item.keptTo} />
      <TextArea label="Notes (never shown to players)" name="notes" defaultValue={item.notes} />
    </>
  );
}

export function typedKeeping(typed: FormValues, before: Keeping): Keeping {
  const [weight, keptTo] = [typed.text('weight'), typed.ids('keptTo')];
  return {
    // Left alone unless retyped, since the field shows it rounded.
    weight:
      weight === weightText(before)
        ? before.weight
        : (unlessEmpty(weight, (text) => trueWeight({ ...parseHeaviness(text), unwieldy: false })) ?? 0),
    notes: typed.text('notes'),
    secret: typed.ticked('secret'),
    precious: typed.ticked('precious'),
    unidentifiedAs: typed.text('unidentifiedAs').trim() || null,
    keptTo: keptTo.length > 0 ? keptTo : null,
  };
}

export function KeepingTags({ item }: { item: Keeping }): ReactNode {
  return [item.secret && 'secret', item.unidentifiedAs !== null && 'unidentified']
    .filter((tag) => tag !== false)
    .map((tag) => (
      <span key={tag} className="tag">
        {tag}
      </span>
    ));
}
