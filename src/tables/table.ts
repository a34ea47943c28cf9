import { Refusal } from '../common/refusal';

export interface Row {
  /** Where the row starts. The file's first line is 1. */
  line: number;
  /** In a worksheet, as the spreadsheet shows them. */
  cells: string[];
  /** The cells again, if some show less than they hold: numbers unrounded, and dates and times in ISO 8601. */
  exact?: string[];
}

/** How to parse the rows, which a caller can tell from the head. */
export interface Dialect {
  /** In a tab-separated file, a quote at the start of a cell is text and never carries the cell on to the next line. */
  looseQuotes?: boolean;
}

/** A CSV file or one worksheet. Empty rows are left out. */
export interface Table {
  /** The worksheet's name, or null for text. */
  sheet: string | null;
  /** The first rows, titles and header included. */
  head: Row[];
  /** What to add to a day number that has no date format, in a workbook that counts from 1904. */
  dayOffset?: number;
  /** Null for a worksheet. */
  encoding(): Promise<string | null>;
  /** Every row from the first, in batches. */
  rows(dialect?: Dialect): AsyncIterable<Row[]> | Iterable<Row[]>;
}

export const HEAD_ROWS = 60;

export const isEmptyRow = (cells: readonly string[]): boolean => cells.every((cell) => cell.trim() === '');

/** Use these for values that are computed with, such as times and scores. */
export const exactCells = (row: Row): string[] => row.exact ?? row.cells;

export function cellAt(cells: string[], column: number | null | undefined): string {
  return column === null || column === undefined ? '' : (cells[column] ?? '');
}

/** A cell too many means that an unquoted separator has shifted the ones after it. */
export function checkRowWidth({ cells, line }: Row, width: number, name: string): void {
  if (cells.length <= width || isEmptyRow(cells.slice(width))) return;
  throw new Refusal(
    `Line ${line} of ${name} has ${cells.length} cells, but the header has ${width}. Put quotes around any cell that contains the separator.`,
  );
}
