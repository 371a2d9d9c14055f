import type { KeyboardEvent, ReactNode } from 'react';
import { Field } from '../components/fields.tsx';

interface Props {
  label: string;
  value: string;
  narrow?: boolean;
  /** May throw, if what was typed cannot be read. */
  take(typed: string): void;
  setProblem(problem: unknown): void;
}

/** It takes effect when it is left; Enter must not accept the whole import. */
export function CorrectionField({ label, value, narrow, take, setProblem }: Props): ReactNode {
  const commit = ({ currentTarget: { value: typed } }: { currentTarget: HTMLInputElement }): void => {
    try {
      if (typed.trim() !== value) take(typed.trim());
      setProblem(null);
    } catch (error) {
      setProblem(error);
    }
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    event.stopPropagation();
    commit(event);
  };
  return <Field {...{ label, narrow, onKeyDown }} defaultValue={value} onBlur={commit} />;
}
