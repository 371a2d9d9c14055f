import { type ComponentProps, type ReactNode, useState } from 'react';
import { capitalized } from '#shared/words.ts';

interface Labelled {
  label: string;
  /** Room for a figure and no more. */
  narrow?: boolean;
}

export function Field({ label, narrow, ...input }: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <label className={narrow ? 'field narrow' : 'field'}>
      <span>{label}</span>
      <input type="text" {...input} />
    </label>
  );
}

export function TextArea({ label, ...area }: Labelled & ComponentProps<'textarea'>): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <textarea rows={2} {...area} />
    </label>
  );
}

export type Option = readonly [value: string | number, label: string];

export const wordOptions = (words: readonly string[]): Option[] =>
  words.map((word) => [word, capitalized(word)]);
export const nameOptions = (things: readonly { id: number; name: string }[] = []): Option[] =>
  things.map(({ id, name }) => [id, name]);

export function Choice({
  label,
  narrow,
  options,
  ...select
}: Labelled & { options: readonly Option[] } & ComponentProps<'select'>): ReactNode {
  // Hundreds of options are slow to draw, so they wait until the list is reached for.
  const [reached, setReached] = useState(false);
  const chosen = String(select.value ?? select.defaultValue);
  const drawn =
    reached || options.length <= 60
      ? options
      : options.filter(([value], index) => index === 0 || String(value) === chosen);
  return (
    <label className={narrow ? 'field narrow' : 'field'}>
      <span>{label}</span>
      <select
        aria-label={label}
        onFocus={() => setReached(true)}
        onPointerEnter={() => setReached(true)}
        {...select}
      >
        {drawn.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Tick({ children, ...input }: ComponentProps<'input'>): ReactNode {
  return (
    <label className="tick">
      <input type="checkbox" {...input} />
      <span>{children}</span>
    </label>
  );
}
