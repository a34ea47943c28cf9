import { hasColumns } from '../../tables/header';
import { cellAt, type Row } from '../../tables/table';
import { looksLikeTime } from '../times/worded-times';

const ROWS_LOOKED_AT = 300;

export const WHOLE_NUMBER = /^\d+$/;
export const NUMBER = /^-?\d+(?:[.,]\d+)?$/;
export const EMAIL_ADDRESS = /^\S+@\S+$/;

const filledIn = (cells: string[]): string[] => cells.map((cell) => cell.trim()).filter(Boolean);

/** What the columns of a table hold, for recognising an export whose headings are in an unknown language. */
export class ColumnShapes {
  readonly headings: string[];
  readonly rows: string[][];

  /** `translated` is the header with the common words in English. */
  constructor(
    header: string[],
    readonly translated: string[],
    rows: readonly Row[],
  ) {
    const headings = header.map((heading) => heading.trim());
    this.headings = headings.slice(0, headings.findLastIndex(Boolean) + 1);
    this.rows = rows
      .slice(0, ROWS_LOOKED_AT)
      .map(({ cells }) => cells)
      .filter((cells) => filledIn(cells).length > 1);
  }

  /** False for a title above the header, and for a header with no rows to judge by. */
  get mayBeExport(): boolean {
    const headed = filledIn(this.headings).length;
    return headed > 2 && this.rows.length > 0 && headed > filledIn(this.rows[0]).length / 2;
  }

  get positions(): number[] {
    return [...this.headings.keys()];
  }

  /** Whether the file itself has these English headings. */
  has(...names: string[]): boolean {
    return hasColumns(this.headings, ...names);
  }

  /** The cells of a column that are not empty. */
  values(position: number): string[] {
    return filledIn(this.rows.map((cells) => cellAt(cells, position)));
  }

  /** Most cells are enough, since a teacher may have added a row of totals. */
  holds(position: number, test: RegExp | ((value: string) => boolean)): boolean {
    const values = this.values(position);
    const fitting = values.filter((value) => (test instanceof RegExp ? test.test(value) : test(value)));
    return fitting.length > values.length / 2;
  }

  holdsTimes(position: number): boolean {
    return this.holds(position, looksLikeTime);
  }

  isEmpty(position: number): boolean {
    return this.values(position).length === 0;
  }

  distinctCount(position: number): number {
    return new Set(this.values(position)).size;
  }
}

/** Headings for neighbouring columns, the first at `start`. */
export function headingsFrom(start: number, headings: string[]): [number, string][] {
  return headings.map((heading, offset) => [start + offset, heading]);
}
