// Two windows may edit one thing. Each merge takes it as the form found it, as the form left it, and as it is now.

const alike = (a: unknown, b: unknown): boolean => {
  const inOrder = (value: unknown): string =>
    JSON.stringify(value instanceof Object ? Object.entries(value).sort() : value);
  return inOrder(a) === inOrder(b);
};

/** The rows as they are now, with only what the form added, changed and removed. */
export function mergeRows<Row>(
  opened: readonly Row[],
  saved: readonly Row[],
  now: readonly Row[],
  nameOf: (row: Row) => string | number,
): Row[] {
  const keyed = (rows: readonly Row[]): Map<string, Row> => {
    const seen = new Map<string | number, number>();
    return new Map(
      rows.map((row) => {
        const name = nameOf(row);
        seen.set(name, (seen.get(name) ?? 0) + 1);
        return [`${seen.get(name)} ${name}`, row];
      }),
    );
  };
  const [before, mine, theirs] = [keyed(opened), keyed(saved), keyed(now)];
  return [...new Set([...mine.keys(), ...theirs.keys()])].flatMap(
    (key) => (alike(before.get(key), mine.get(key)) ? theirs : mine).get(key) ?? [],
  );
}

export const mergeText = (opened: string, saved: string, now: string): string => {
  const linesOf = (text: string): string[] => (text === '' ? [] : text.split(/\r?\n/));
  return mergeRows(linesOf(opened), linesOf(saved), linesOf(now), (line) => line).join('\n');
};
