import { type ComponentProps, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { reloaded } from '../api/client.ts';
import { Tick } from './fields.tsx';
import { attempt } from './Notices.tsx';

interface LiveTickProps {
  checked: boolean;
  onChange(checked: boolean): Promise<unknown>;
  disabled?: boolean;
  children: ReactNode;
}

/** A value that runs ahead of the saved one, from when it is sent until the screen has caught up or it is refused. */
function useSent<T>(
  saved: T,
): [shown: T, send: (value: T, command: () => Promise<unknown>) => Promise<void>] {
  const [sent, setSent] = useState<{ value: T; over: T } | null>(null);
  if (sent && sent.over !== saved) setSent(null);
  async function send(value: T, command: () => Promise<unknown>): Promise<void> {
    const mine = { value, over: saved };
    setSent(mine);
    // The saved value may never be seen to change, as when the command is undone at once.
    if ((await attempt(command)) !== undefined) await reloaded();
    setSent((now) => (now === mine ? null : now));
  }
  return [sent ? sent.value : saved, send];
}

/** Ticks at once, and goes back if the command is refused. */
export function LiveTick({ checked, onChange, disabled, children }: LiveTickProps): ReactNode {
  const [shown, send] = useSent(checked);
  return (
    <Tick
      checked={shown}
      disabled={disabled}
      onChange={({ target: { checked: wanted } }) => send(wanted, () => onChange(wanted))}
    >
      {children}
    </Tick>
  );
}

type LiveInputProps = { value: string; onCommit(typed: string): Promise<unknown> } & Omit<
  ComponentProps<'input'>,
  'value'
>;

/** Saves on Enter, on leaving the field or when it goes; a refused value gives way to the saved one. */
export function LiveInput({ value, onCommit, ...input }: LiveInputProps): ReactNode {
  const [shown, send] = useSent(value);
  const [typed, setTyped] = useState<string | null>(null);

  // Saving the field before may change this one just after Tab has selected it.
  const field = useRef<HTMLInputElement>(null);
  const untouched = typed === null ? shown : null;
  useLayoutEffect(() => {
    if (untouched !== null && document.activeElement === field.current) field.current?.select();
  }, [untouched]);

  function commit(): void {
    onLeaving.current = () => {};
    setTyped(null);
    if (typed !== null && typed !== shown) void send(typed, () => onCommit(typed));
  }
  // A row that scrolls out of view is removed without a blur.
  const onLeaving = useRef(commit);
  onLeaving.current = commit;
  useEffect(() => () => onLeaving.current(), []);
  return (
    <input
      type="text"
      {...input}
      ref={field}
      data-saved={typed === null ? '' : undefined}
      value={typed ?? shown}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key === 'Enter') commit();
        if (event.key !== 'Escape' || typed === null) return;
        event.stopPropagation();
        setTyped(null);
      }}
    />
  );
}
