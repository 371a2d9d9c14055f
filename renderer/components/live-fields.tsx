import { type ComponentProps, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Tick } from './fields.tsx';
import { attempt } from './Notices.tsx';

interface LiveTickProps {
  checked: boolean;
  onChange(checked: boolean): Promise<unknown>;
  disabled?: boolean;
  children: ReactNode;
}

/** Ticks at once, and goes back if the command is refused. */
export function LiveTick({ checked, onChange, disabled, children }: LiveTickProps): ReactNode {
  const [shown, setShown] = useMirror(checked);
  async function change(wanted: boolean): Promise<void> {
    setShown(wanted);
    if ((await attempt(onChange(wanted))) === undefined) setShown(!wanted);
  }
  return (
    <Tick checked={shown} disabled={disabled} onChange={(event) => change(event.target.checked)}>
      {children}
    </Tick>
  );
}

/** A value that can run ahead of the saved one, and follows it whenever that changes. */
function useMirror<T>(saved: T): [T, (value: T) => void] {
  const [state, setState] = useState({ saved, shown: saved });
  if (state.saved !== saved) setState({ saved, shown: saved });
  return [state.shown, (shown) => setState((now) => ({ ...now, shown }))];
}

type LiveInputProps = { value: string; onCommit(typed: string): Promise<unknown> } & Omit<
  ComponentProps<'input'>,
  'value'
>;

/** Saves on Enter or on leaving the field; a refused value gives way to the saved one. */
export function LiveInput({ value, onCommit, ...input }: LiveInputProps): ReactNode {
  // Once sent, it is shown until the value that it was typed over changes.
  const [typed, setTyped] = useState<{ text: string; sentOver?: string } | null>(null);
  if (typed?.sentOver !== undefined && typed.sentOver !== value) setTyped(null);
  const unsent = typed !== null && typed.sentOver === undefined;

  // Saving the field before may change this one just after Tab has selected it.
  const field = useRef<HTMLInputElement>(null);
  const untouched = typed === null ? value : null;
  useLayoutEffect(() => {
    if (untouched !== null && document.activeElement === field.current) field.current?.select();
  }, [untouched]);

  async function commit(): Promise<void> {
    if (!unsent) return;
    const { text } = typed;
    setTyped(text === value ? null : { text, sentOver: value });
    if (text !== value && (await attempt(() => onCommit(text))) === undefined) setTyped(null);
  }
  return (
    <input
      type="text"
      {...input}
      ref={field}
      data-saved={unsent ? undefined : ''}
      value={typed?.text ?? value}
      onChange={({ target }) => setTyped({ text: target.value })}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key === 'Enter') void commit();
        if (event.key !== 'Escape' || !unsent) return;
        event.stopPropagation();
        setTyped(null);
      }}
    />
  );
}
