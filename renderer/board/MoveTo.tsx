import { type ReactNode, useState } from 'react';
import type { Carrier } from '#shared/expedition/carrier.ts';
import type { Thing } from '#shared/expedition/thing.ts';
import { parseWhole } from '#shared/typed/figures.ts';
import { attempt } from '../components/Notices.tsx';
import { closePopover } from '../components/overlays.tsx';
import { Forecast } from './CarrierRow.tsx';
import { focusChip } from './Chip.tsx';

interface Props {
  title: string;
  thing: Thing;
  carriers: readonly Carrier[];
  move(to: Carrier, quantity: number): Promise<unknown>;
  /** In place of the forecast of Encumbrance. */
  remark?(to: Carrier): string | undefined;
  /** Other things to do with that many. */
  children?(quantity: () => number): ReactNode;
}

/** Dragging, for the keyboard and for part of a stack. */
export function MoveTo({ title, thing, carriers, move, remark, children }: Props): ReactNode {
  const [typed, setTyped] = useState(String(thing.quantity));
  const quantity = (): number => parseWhole('A quantity', typed);
  async function choose(to: Carrier): Promise<void> {
    if (!(await attempt(() => move(to, quantity())))) return;
    closePopover();
    focusChip(to.id, thing.itemId);
  }
  return (
    <>
      <fieldset className="move-to" aria-label={title}>
        <p className="inline-field">
          <strong>{title}</strong>
          {thing.quantity > 1 && (
            <span>
              <input aria-label="How many" value={typed} onChange={({ target }) => setTyped(target.value)} />{' '}
              of {thing.quantity}
            </span>
          )}
        </p>
        <div>
          {carriers.map((carrier) => (
            <button key={carrier.id} type="button" className="option" onClick={() => choose(carrier)}>
              {carrier.name}{' '}
              <small>
                {remark?.(carrier) ?? <Forecast carrier={carrier} load={thing.load * (Number(typed) || 0)} />}
              </small>
            </button>
          ))}
        </div>
      </fieldset>
      {children?.(quantity)}
    </>
  );
}
