import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { parseWhole } from '#shared/typed/figures.ts';
import { fold, formatNumber } from '#shared/words.ts';
import { api, send } from '../api/client.ts';
import { holdingKey } from '../armory/StockActionDialog.tsx';
import { FormDialog } from '../components/Dialogs.tsx';
import { Choice, Field, nameOptions } from '../components/fields.tsx';
import type { Board } from './use-board.ts';

const MOST_SHOWN = 60;

/** The only way that anything leaves the reserve or someone's quarters with a party. */
export function TakeAlongDialog({ terms: { id }, manifest: { carriers } }: Board): ReactNode {
  const { data: stacks } = useQuery(api.expeditions.takeable.queryOptions({ id }));
  const [text, setText] = useState('');
  const [counts, setCounts] = useState<Record<string, string>>({});
  const countOf = (stack: Parameters<typeof holdingKey>[0]): string => counts[holdingKey(stack)] ?? '';
  const words = fold(text).split(' ');
  const fitting = (stacks ?? []).filter(({ name, holder }) =>
    words.every((word) => fold(`${name} ${holder}`).includes(word)),
  );
  const first = new Set(fitting.slice(0, MOST_SHOWN));
  const shown = (stacks ?? []).filter((stack) => first.has(stack) || countOf(stack) !== '');
  return (
    <FormDialog
      title="Take vis or devices"
      submit="Take along"
      onSubmit={(typed) =>
        send.expeditions.takeAlong.mutate({
          id,
          carrierId: Number(typed.id('carrier')),
          stacks: shown
            .map((stack) => ({ ...stack, quantity: parseWhole('A quantity', countOf(stack).trim() || '0') }))
            .filter(({ quantity }) => quantity !== 0),
        })
      }
    >
      <div className="row">
        <Field
          label="Find"
          type="search"
          autoFocus
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Choice
          label="Carried by its owner, or else by"
          name="carrier"
          defaultValue={carriers.find(({ role }) => role === 'magus')?.id}
          options={nameOptions(carriers)}
        />
      </div>
      {stacks?.length === 0 && <p className="muted">There is no vis and no device at home.</p>}
      <table className="plain" aria-label="Vis and devices at home">
        <tbody>
          {shown.map((stack) => (
            <tr key={holdingKey(stack)}>
              <th scope="row">{stack.name}</th>
              <td>
                {stack.holder}{' '}
                {stack.owner && !stack.holder.startsWith(stack.owner) && <small>{stack.owner}'s own</small>}
              </td>
              <td className="number">
                <input
                  aria-label={`How many ${stack.name} from ${stack.holder}`}
                  inputMode="numeric"
                  value={countOf(stack)}
                  onChange={({ target }) => setCounts({ ...counts, [holdingKey(stack)]: target.value })}
                />{' '}
                of {formatNumber(stack.quantity)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {fitting.length > MOST_SHOWN && (
        <p className="muted">Type more to find the other {fitting.length - MOST_SHOWN}.</p>
      )}
    </FormDialog>
  );
}
