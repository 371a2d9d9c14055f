export function sum<T>(things: Iterable<T>, amount: (thing: T) => number): number {
  let total = 0;
  for (const thing of things) total += amount(thing);
  return total;
}

export const indexById = <T extends { id: number }>(things: readonly T[]): Map<number, T> =>
  new Map(things.map((thing) => [thing.id, thing]));

/** Adds up the quantities of rows that share a key, keeping the first row's other fields and the order. */
export function mergeQuantities<T extends { quantity: number }>(
  rows: Iterable<T>,
  keyOf: (row: T) => string | number,
): T[] {
  const merged = new Map<string | number, T>();
  for (const row of rows) {
    const known = merged.get(keyOf(row));
    if (known) known.quantity += row.quantity;
    else merged.set(keyOf(row), { ...row });
  }
  return [...merged.values()];
}

/** Works each answer out once. */
export function remembering<Key, Answer>(answer: (key: Key) => Answer): (key: Key) => Answer {
  const known = new Map<Key, Answer>();
  return (key) => {
    if (!known.has(key)) known.set(key, answer(key));
    return known.get(key) as Answer;
  };
}
