import { type ReactNode, useState } from 'react';
import { fold } from '#shared/words.ts';

const MOST_SHOWN = 60;

/** A long list of characters cut down to those chosen and the first that fit a filter, with the field for that filter. */
export function useNarrowed<T extends { id: number; name: string }>(
  all: readonly T[],
  chosen: ReadonlySet<number>,
): [shown: T[], filter: ReactNode] {
  const [text, setText] = useState('');
  if (all.length <= MOST_SHOWN) return [[...all], null];
  const wanted = fold(text);
  const fitting = new Set(all.filter(({ name }) => fold(name).includes(wanted)).slice(0, MOST_SHOWN));
  const filter = (
    <input
      key="filter"
      type="search"
      aria-label="Find a name"
      placeholder={`Find a name among ${all.length}`}
      value={text}
      onChange={({ target }) => setText(target.value)}
    />
  );
  return [all.filter((one) => fitting.has(one) || chosen.has(one.id)), filter];
}
