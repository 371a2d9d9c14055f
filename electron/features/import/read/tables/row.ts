import type { z } from 'zod';
import type { ColumnName } from '#shared/api/columns.ts';

/** One row, by what its columns mean. Undefined is a column that the table lacks. */
export interface Row {
  name: string;
  text(column: ColumnName): string | undefined;
  /** Every column of that meaning, each as its heading and its cell. */
  all(column: ColumnName): [heading: string, text: string][];
  figure(column: ColumnName): string;
  heading(column: ColumnName): string;
  /** What our own export keeps in its last column; null in any other table. */
  details<T>(shape: z.ZodType<T>): T | null;
  /** Exactly as written, spaces and all. */
  notes: string | undefined;
}
