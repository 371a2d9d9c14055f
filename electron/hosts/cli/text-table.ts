/** Columns for a terminal. Those of figures are set to the right. */
export function textTable(headings: string[], rows: (string | number)[][]): string {
  const lines = [headings, ...rows].map((row) => row.map(String));
  const widths = headings.map((_, column) =>
    lines.reduce((most, line) => Math.max(most, line[column]?.length ?? 0), 0),
  );
  const isFigure = headings.map((_, column) =>
    rows.every((row) => /^([+−]?\d[\d.,]*|—|)$/.test(String(row[column]))),
  );
  return lines
    .map((line) =>
      line
        .map((cell, column) => cell[isFigure[column] ? 'padStart' : 'padEnd'](widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** JSON escapes most control characters by itself, but not those from DEL up, which a terminal also obeys. */
export const asJson = (value: unknown): string =>
  JSON.stringify(value, null, 2).replace(/[\x7f-\x9f]/g, (one) => `\\u00${one.charCodeAt(0).toString(16)}`);
