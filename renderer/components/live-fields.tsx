import { type ComponentProps, type ReactNode, useRef, useState } from 'react';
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
  const [shown, setShown] = useMirror(value);
  const sent = useRef<string | null>(null);
  async function commit(): Promise<void> {
    if (shown === value || shown === sent.current) return;
    sent.current = shown;
    if ((await attempt(() => onCommit(shown))) === undefined) setShown(value);
  }
  return (
    <input
      type="text"
      {...input}
      value={shown}
      onChange={(event) => {
        sent.current = null;
        setShown(event.target.value);
      }}
      onBlur={commit}
      onKeyDown={({ key }) => {
        if (key === 'Enter') void commit();
        if (key === 'Escape') setShown(value);
      }}
    />
  );
}
