import type { ReactNode } from 'react';
import { takesCharge } from '#shared/devices/effects.ts';
import { counted } from '#shared/words.ts';
import { send } from '../api/client.ts';
import { Button } from '../components/Button.tsx';
import { attempt } from '../components/Notices.tsx';
import type { Device } from './device-dialogs.tsx';

interface Props {
  item: Device['item'];
  stack: Device['stacks'][number];
  effect: number;
}

/** What is left of an effect, and the button that ticks one off. */
export function UseButton({ item, stack, effect }: Props): ReactNode {
  const { id, name, charges, effects } = item;
  const isCharged = takesCharge(item, effects?.[effect]);
  const left = isCharged ? charges : (stack.usesLeft[effect] ?? null);
  if (left === null) return null;
  return (
    <span className="uses">
      <small>{isCharged ? counted(left, 'charge') : `${left} left today`}</small>
      <Button
        look="button small"
        aria-label={`Use ${effects && effects.length > 1 ? `${name}: ${effects[effect]?.name}` : name}`}
        disabled={left === 0 || !stack.usable}
        onClick={() => attempt(send.devices.use.mutate({ id, effect, holderId: stack.holderId }))}
      >
        Use
      </Button>
    </span>
  );
}
