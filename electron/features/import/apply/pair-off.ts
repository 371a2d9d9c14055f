/** Gives each reading a row of its own, by the first of these keys that it shares with one still free. */
export function pairOff<Read, Row>(
  readings: readonly Read[],
  rows: readonly Row[],
  keys: ((one: Read | Row) => string)[],
): (Row | undefined)[] {
  const free = new Set(rows);
  const found: (Row | undefined)[] = readings.map(() => undefined);
  for (const keyOf of keys) {
    const byKey = Map.groupBy(free, keyOf);
    for (const [index, reading] of readings.entries()) {
      const row = found[index] ?? byKey.get(keyOf(reading))?.shift();
      found[index] = row;
      if (row) free.delete(row);
    }
  }
  return found;
}
