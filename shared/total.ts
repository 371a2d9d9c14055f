import { sum } from './collections.ts';
import { capitalized, signed } from './words.ts';

/** A figure with its arithmetic. The value is null when something it needs was never entered. */
export interface Total {
  value: number | null;
  working: string;
}

/** A total that needs nothing optional. */
export interface KnownTotal extends Total {
  value: number;
}

/** One addend of a total. */
export interface Term {
  name: string;
  value: number | null;
}

/** A term that is worth a mention only when it changes the total. */
export const ifAny = (name: string, value: number): Term[] => (value === 0 ? [] : [{ name, value }]);

/** "Quickness +2, Axe +1, Encumbrance −3 = 0". */
export function totalOf(terms: readonly Term[]): Total {
  const known = terms.every((term) => term.value !== null);
  const value = known ? sum(terms, (term) => term.value ?? 0) : null;
  const addends = terms.map(
    (term) => `${term.name} ${term.value === null ? 'not entered' : signed(term.value)}`,
  );
  return { value, working: `${addends.join(', ')} = ${value === null ? 'unknown' : signed(value)}` };
}

export type Column = [name: string, figure: string][];

/** A long sum as an account book sets it out, without what adds nothing. */
export const columnOf = (
  parts: readonly { name: string; value: number }[],
  format: (value: number) => string,
): Column =>
  [
    ...parts.filter(({ value }) => value > 0),
    { name: 'In all', value: sum(parts, ({ value }) => value) },
  ].map(({ name, value }) => [capitalized(name), format(value)]);

/** "+3"; "?" for unknown; "—" where there is no such total. */
export function formatTotal(total: Total | null): string {
  if (total === null) return '—';
  return total.value === null ? '?' : signed(total.value);
}
