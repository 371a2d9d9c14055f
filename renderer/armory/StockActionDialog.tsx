import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { isPerson } from '#shared/characters/character.ts';
import { parsePounds } from '#shared/money/money.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { compareNames, formatNumber } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import type { Inputs, Outputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { EntryFields, typedEntry } from '../components/entry-fields.tsx';
import type { FormValues } from '../components/Form.tsx';
import { Choice, Field, nameOptions, type Option } from '../components/fields.tsx';
import { StoreChoice } from './acquire-dialogs.tsx';

type Holding = Outputs['armory']['holdings'][number];
type Action = Inputs['armory']['act']['action'];
type Lot = Pick<Holding, 'holderId' | 'itemId' | 'condition' | 'ownerId'>;

type Deed = Action['kind'] | 'quarters';

const ACTIONS: Record<Deed, string> = {
  issue: 'Issue to a character',
  quarters: 'Put in quarters',
  move: 'Move or take back to a store',
  give: 'Give as personal property',
  sell: 'Sell',
  use: 'Use up',
  damage: 'Mark as damaged',
  repair: 'Repair',
  'write-off': 'Write off',
};

export const holdingKey = ({ holderId, itemId, condition, ownerId }: Lot): string =>
  `${holderId} ${itemId} ${condition} ${ownerId}`;

export function HoldingName({
  holding: { holder, condition, owner, awayOn },
}: {
  holding: Pick<Holding, 'holder' | 'condition' | 'owner' | 'awayOn'>;
}): ReactNode {
  return (
    <span>
      {holder} {condition === 'damaged' && <span className="tag">damaged</span>}{' '}
      {owner && <small>{owner}'s own</small>} {awayOn && <small>away on {awayOn.name}</small>}
    </span>
  );
}

const ONLY_FOR: Partial<Record<Deed, Holding['condition']>> = { repair: 'damaged', damage: 'sound' };

/** One stack of each item: a damaged one to mend or write off, and otherwise one from the stores, sound if it can be. */
function likeliest(stacks: readonly Holding[], kind: Deed, named: boolean): Set<Holding | undefined> {
  const condition = kind === 'repair' || kind === 'write-off' ? 'damaged' : 'sound';
  // Nobody is disarmed unless the storyguide says so.
  const inStore = ({ place }: Holding): boolean => named || place === 'store' || place === 'cache';
  return new Set(
    [...Map.groupBy(stacks, ({ itemId }) => itemId).values()].map((those) => {
      const fitting = those.filter((stack) => stack.condition === condition);
      return (
        fitting.find(inStore) ?? (condition === 'damaged' ? fitting[0] : undefined) ?? those.find(inStore)
      );
    }),
  );
}

function typedAction(kind: Deed, typed: FormValues): Action {
  if (kind === 'quarters') return { kind: 'issue', characterId: Number(typed.id('character')), place: kind };
  if (kind === 'sell') return { kind, pence: parsePounds(typed.text('price')) };
  if (kind === 'move') return { kind, storeId: Number(typed.id('store')) };
  if (kind === 'issue') return { kind, characterId: Number(typed.id('character')) };
  return kind === 'give' ? { kind, characterId: typed.id('character') } : { kind };
}

/** One action on any number of stacks: all of these items at home or in one store, or `only` one stack. */
export function StockActionDialog({
  itemIds,
  storeId,
  only,
  damaged,
  onDone,
}: {
  itemIds: number[];
  storeId?: number;
  only?: Lot;
  /** Leaves out what is sound. */
  damaged?: boolean;
  onDone?(): void;
}): ReactNode {
  const { data: holdings = [] } = useQuery(api.armory.holdings.queryOptions({ itemIds }));
  const { data: roster = [] } = useQuery(api.roster.names.queryOptions());
  const [kind, setKind] = useState<Deed>(damaged || only?.condition === 'damaged' ? 'repair' : 'issue');
  const [all, setAll] = useState(false);
  const condition = damaged ? 'damaged' : ONLY_FOR[kind];
  const stacks = holdings
    .filter(({ awayOn, holderId }) => !awayOn && (!storeId || holderId === storeId))
    .filter((holding) =>
      only ? holdingKey(holding) === holdingKey(only) : !condition || holding.condition === condition,
    )
    .sort((a, b) => compareNames(a.item, b.item));
  const inService = roster.filter(({ status }) => status === 'active');
  const atHome: Option[] = nameOptions(inService.filter(({ awayOn }) => !awayOn));

  async function act(typed: FormValues): Promise<unknown> {
    const chosen = stacks.map((stack) => ({
      ...stack,
      quantity: parseWhole('A quantity', typed.text(holdingKey(stack)).trim() || '0'),
    }));
    const done = await send.armory.act.mutate({
      action: typedAction(kind, typed),
      stacks: chosen.filter(({ quantity }) => quantity !== 0),
      ...typedEntry(typed),
    });
    onDone?.();
    return done;
  }

  const firstOfItem = likeliest(stacks, kind, only !== undefined || damaged === true);
  const suggested = (stack: Holding): number | '' => (all ? stack.quantity : firstOfItem.has(stack) ? 1 : '');
  return (
    <FormDialog
      title={only ? (stacks[0]?.item ?? 'Stock') : 'Act on the stock'}
      submit={ACTIONS[kind].replace(/ (to a|as personal) .*/, '')}
      onSubmit={act}
    >
      <div className="row">
        <Choice
          label="Action"
          autoFocus
          value={kind}
          onChange={({ target }) => setKind(target.value as Deed)}
          options={Object.entries(ACTIONS)}
        />
        {kind === 'sell' && <Field label="Price in all, as £2 or 12s" name="price" />}
        {kind === 'move' && <StoreChoice label="To" />}
        {kind === 'issue' && <Choice label="To" name="character" options={atHome} />}
        {kind === 'quarters' && (
          <Choice label="Whose" name="character" options={nameOptions(inService.filter(isPerson))} />
        )}
        {kind === 'give' && (
          <Choice label="To" name="character" options={[...atHome, ['', 'The covenant']]} />
        )}
      </div>
      <table className="plain">
        <thead>
          <tr>
            <th>Thing</th>
            <th>Where</th>
            <th className="number">
              How many{' '}
              <Button look="link" onClick={() => setAll(!all)}>
                {all ? 'one' : 'all'}
              </Button>
            </th>
          </tr>
        </thead>
        <tbody>
          {stacks.map((stack) => (
            <tr key={holdingKey(stack)}>
              <td>{stack.item}</td>
              <td>
                <HoldingName holding={stack} />
              </td>
              <td className="number">
                <input
                  key={suggested(stack)}
                  name={holdingKey(stack)}
                  aria-label={`How many ${stack.item} from ${stack.holder}${stack.condition === 'damaged' ? ', damaged' : ''}`}
                  defaultValue={suggested(stack)}
                />{' '}
                of {formatNumber(stack.quantity)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <EntryFields />
    </FormDialog>
  );
}
