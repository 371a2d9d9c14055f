import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { parseWhole } from '#shared/typed/figures.ts';
import { compareNames, formatNumber } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import type { Inputs, Outputs } from '../api/types.ts';
import { Button } from '../components/Button.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { EntryFields, typedEntry } from '../components/entry-fields.tsx';
import type { FormValues } from '../components/Form.tsx';
import { Choice, nameOptions, type Option } from '../components/fields.tsx';
import { StoreChoice } from './acquire-dialogs.tsx';

type Holding = Outputs['armory']['holdings'][number];
type Action = Inputs['armory']['act']['action'];
type Lot = Pick<Holding, 'holderId' | 'itemId' | 'condition' | 'ownerId'>;

const ACTIONS: Record<Action['kind'], string> = {
  issue: 'Issue to a character',
  move: 'Move or take back to a store',
  give: 'Give as personal property',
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
  holding: Holding;
}): ReactNode {
  return (
    <span>
      {holder} {condition === 'damaged' && <span className="tag">damaged</span>}{' '}
      {owner && <small>{owner}'s own</small>} {awayOn && <small>away on {awayOn.name}</small>}
    </span>
  );
}

function typedAction(kind: Action['kind'], typed: FormValues): Action {
  if (kind === 'move') return { kind, storeId: Number(typed.id('store')) };
  if (kind === 'issue') return { kind, characterId: Number(typed.id('character')) };
  return kind === 'give' ? { kind, characterId: typed.id('character') } : { kind };
}

/** One action on any number of stacks: all of these items at home or in one store, or `only` one stack. */
export function StockActionDialog({
  itemIds,
  storeId,
  only,
  onDone,
}: {
  itemIds: number[];
  storeId?: number;
  only?: Lot;
  onDone?(): void;
}): ReactNode {
  const { data: holdings = [] } = useQuery(api.armory.holdings.queryOptions({ itemIds }));
  const { data: roster = [] } = useQuery(api.roster.names.queryOptions());
  const [kind, setKind] = useState<Action['kind']>(only?.condition === 'damaged' ? 'repair' : 'issue');
  const { data: stores = [] } = useQuery(api.armory.stores.queryOptions());
  const [all, setAll] = useState(false);
  const stacks = holdings
    .filter(({ awayOn, holderId }) => !awayOn && (!storeId || holderId === storeId))
    .filter((holding) => !only || holdingKey(holding) === holdingKey(only))
    .sort((a, b) => compareNames(a.item, b.item));
  const atHome: Option[] = nameOptions(roster.filter(({ status, awayOn }) => status === 'active' && !awayOn));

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

  // One from the first store that has each item. Nobody is disarmed unless the storyguide says so.
  const stored = stacks.filter(({ holderId }) => only || stores.some(({ id }) => id === holderId));
  const firstOfItem = new Set(
    [...Map.groupBy(stored, ({ itemId }) => itemId).values()].map(([first]) => first),
  );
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
          onChange={({ target }) => setKind(target.value as Action['kind'])}
          options={Object.entries(ACTIONS)}
        />
        {kind === 'move' && <StoreChoice label="To" />}
        {kind === 'issue' && <Choice label="To" name="character" options={atHome} />}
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
                  aria-label={`How many ${stack.item} from ${stack.holder}`}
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
