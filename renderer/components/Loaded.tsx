import type { ReactNode } from 'react';
import { messageOf } from './Notices.tsx';

export function Problem({ error }: { error: unknown }): ReactNode {
  return (
    <p className="problem" role="alert">
      {messageOf(error)}
    </p>
  );
}

interface Props<T> {
  query: { data: T; error: unknown };
  children(data: Exclude<T, undefined>): ReactNode;
}

/** Answers come within a frame or two, so while waiting nothing is shown. */
export function Loaded<T>({ query, children }: Props<T>): ReactNode {
  if (query.data !== undefined) return children(query.data as Exclude<T, undefined>);
  return query.error ? <Problem error={query.error} /> : null;
}
