import { Refusal } from '../../common/refusal';

const MOST_CELLS = 50e6;

/** "A" is 1, and "AA" is 27. */
export const columnOf = (letters: string): number =>
  [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);

/** Where the reader is in a worksheet, counted from 1. A row or cell without an address follows the one before. */
export class SheetPosition {
  row = 0;
  column = 0;
  /** The rightmost column that has a value. */
  lastColumn = 0;
  private rowsFilled = 0;
  private lastFilledRow = 0;
  private address = '';

  constructor(private readonly name: string) {}

  startRow(number?: string): void {
    this.row = Number(number) || this.row + 1;
    this.column = 0;
  }

  startCell(address = ''): void {
    const [, letters, digits] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
    this.column = letters ? columnOf(letters) : this.column + 1;
    this.row = Number(digits) || this.row;
    this.address = address;
  }

  /** A sheet is read as a grid, so one stray value far from the table could fill memory. */
  noteValue(): void {
    if (this.row !== this.lastFilledRow) this.rowsFilled++;
    this.lastFilledRow = this.row;
    this.lastColumn = Math.max(this.lastColumn, this.column);
    if (Math.max(this.row, this.rowsFilled) * this.lastColumn <= MOST_CELLS) return;
    throw new Refusal(
      `A sheet of ${this.name} spans more than the limit of ${MOST_CELLS / 1e6} million cells, near ${this.address || `row ${this.row}`}. ` +
        'Delete the rows and columns beyond the table, or save it as CSV.',
    );
  }
}
