import { type ReactNode, useEffect, useRef } from 'react';

interface Props {
  title: string;
  subtitle?: ReactNode;
  actions?: ReactNode;
  /** A column down the right, named for screen readers. */
  aside?: [label: string, content: ReactNode] | false;
  className?: string;
  children: ReactNode;
}

export function Screen({ title, subtitle, actions, aside, className = '', children }: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // Whatever led here may be gone, and the focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <div className={`screen ${className}`}>
      <div className="page">
        <header className="page-head">
          <h1 className={title.length > 40 ? 'long' : undefined} ref={heading} tabIndex={-1}>
            {title}
          </h1>
          <div className="actions">{actions}</div>
          {subtitle && <p>{subtitle}</p>}
        </header>
        {children}
      </div>
      {aside && (
        <Scrolls className="aside" label={aside[0]}>
          {aside[1]}
        </Scrolls>
      )}
    </div>
  );
}

export function Section({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="section" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {action}
      </header>
      {children}
    </section>
  );
}

/** Names on the left and figures on the right, as in a ledger. False leaves a line out. */
export function Facts({
  facts,
}: {
  facts: (readonly [name: string, value: ReactNode] | false)[];
}): ReactNode {
  return (
    <dl className="facts">
      {facts
        .filter((fact) => fact !== false)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Sentences({
  lines,
  className = 'sentences',
}: {
  lines: readonly string[];
  className?: string;
}): ReactNode {
  if (lines.length === 0) return null;
  return (
    <ul className={className}>
      {[...new Set(lines)].map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

interface TabsProps<Key extends string> {
  label: string;
  choices: readonly (readonly [NoInfer<Key>, string])[];
  current: Key;
  onChoose(key: NoInfer<Key>): void;
}

export function Switch<Key extends string>({ label, choices, current, onChoose }: TabsProps<Key>): ReactNode {
  return (
    <fieldset className="switch" aria-label={label}>
      {choices.map(([key, text]) => (
        <button key={key} type="button" aria-pressed={key === current} onClick={() => onChoose(key)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function Scrolls({
  label,
  className = 'scrolls',
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className={className} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
