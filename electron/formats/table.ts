export type Cell = string | number | boolean | null;

export interface Table {
  name: string;
  rows: Cell[][];
  /** Of a workbook's table. */
  sheet?: string;
  /** Of a text table. */
  separator?: string;
}
