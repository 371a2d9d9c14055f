import { useQuery } from '@tanstack/react-query';
import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Item } from '#shared/items/item.ts';
import { formatMeasure } from '#shared/load/weight.ts';
import { formatMoney, worthOf, worthWorking } from '#shared/money/money.ts';
import { capitalized, formatNumber, listed, signed } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import type { Outputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { Figure } from '../components/Figure.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { attempt } from '../components/Notices.tsx';
import { openDialog } from '../components/overlays.tsx';
import { PanelHead } from '../components/PanelHead.tsx';
import { go } from '../components/route.ts';
import { Facts, Section } from '../components/Screen.tsx';
import { AcquireDialog } from './acquire-dialogs.tsx';
import { ItemDialog } from './ItemDialog.tsx';
import { HoldingName, holdingKey, StockActionDialog } from './StockActionDialog.tsx';

function ItemFactsList({ item }: { item: Item }): ReactNode {
  const { weapon, bonus, keptTo } = item;
  const { data: roster = [] } = useQuery(
    api.roster.names.queryOptions(undefined, { enabled: keptTo !== null }),
  );
  const estimate = item.estimate ? ' (estimate)' : '';
  return (
    <Facts
      facts={[
        [
          'Weight',
          item.bulk ? 'by the pound' : formatMeasure(item) + (item.unwieldy ? ', unwieldy' : '') + estimate,
        ],
        [
          'Worth',
          <Figure key="worth" of={`${item.name}: worth`} working={worthWorking(item)}>
            {formatMoney(worthOf(item)) + estimate}
          </Figure>,
        ],
        item.points > 0 && ['Arms points', item.points],
        weapon !== null && [
          'Init, Atk, Def, Dam',
          [weapon.init, weapon.attack, weapon.defense, weapon.damage].map(signed).join(', '),
        ],
        weapon !== null && ['Used with', `${weapon.ability}, Strength ${signed(weapon.minStrength)}`],
        weapon !== null && weapon.range !== null && ['Range', `${weapon.range} paces`],
        item.rating !== null && ['Rated Strength', signed(item.rating)],
        item.protection !== null && ['Protection', item.protection],
        bonus !== null && [
          `${capitalized(bonus.help)} help`,
          `${bonus.ability}${bonus.task && ` (${bonus.task})`}`,
        ],
        keptTo !== null && [
          'Kept to',
          listed(roster.filter(({ id }) => keptTo.includes(id)).map(({ name }) => name)),
        ],
        item.alwaysInStock && ['Stock', 'always in stock'],
      ]}
    />
  );
}

function ItemRecord({ item, holdings }: Outputs['armory']['item']): ReactNode {
  const { id, name, archived } = item;
  return (
    <>
      <PanelHead
        key={id}
        name={name}
        onEdit={() => openDialog(<ItemDialog item={item} />)}
        onClose={() => go({ screen: 'armory' })}
        more={[
          ['History in the ledger', () => go({ screen: 'ledger', filter: { itemId: id } })],
          ['New item like this…', () => openDialog(<ItemDialog like={item} />)],
          [
            archived ? 'Bring back' : 'Archive',
            () => attempt(send.armory.archiveItem.mutate({ id, archived: !archived })),
          ],
        ]}
      >
        {capitalized(item.category)} · {item.quality} quality{item.precious && ' · precious'}
        {item.secret && ' · secret'}
        {archived && ' · archived'}
      </PanelHead>
      <ItemFactsList item={item} />
      {item.notes && <p className="notes">{item.notes}</p>}
      <Section
        title="Where it is"
        action={
          <Button look="button small" onClick={() => openDialog(<AcquireDialog name={name} />)}>
            Acquire more
          </Button>
        }
      >
        {holdings.length === 0 && (
          <p className="muted">
            {item.alwaysInStock ? 'There is always enough, so none is counted.' : 'The covenant has none.'}
          </p>
        )}
        <ul className="thing-list">
          {holdings.map((holding) => (
            <li key={holdingKey(holding)}>
              <HoldingName holding={holding} />
              {formatNumber(holding.quantity)}
              <Button
                look="icon"
                aria-label={`${holding.holder}: actions`}
                onClick={() =>
                  holding.awayOn
                    ? go({ screen: 'expeditions', id: holding.awayOn.id })
                    : openDialog(<StockActionDialog itemIds={[id]} only={holding} />)
                }
              >
                <Ellipsis />
              </Button>
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}

export function ItemPanel({ id }: { id: number }): ReactNode {
  return (
    <Loaded query={useQuery(api.armory.item.queryOptions({ id }))}>
      {(record) => <ItemRecord {...record} />}
    </Loaded>
  );
}
