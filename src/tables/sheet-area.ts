import type { Handler } from 'htmlparser2';
import { Refusal } from '../common/refusal';

const MOST_CELLS = 50e6;
const EXCEL = { rows: 1 << 20, columns: 1 << 14 };

const columnOf = (letters: string): number =>
  [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);

/** Follows a worksheet's tags. A sheet is read as a full grid, so one stray value far from the table can fill memory. */
export function watchSheetArea(name: string): Handler['onopentag'] {
  let [row, column, lastRow, lastColumn, spanned] = [0, 0, 0, 0, 0];
  let address = '';
  return (tag, { r }) => {
    const local = tag.slice(tag.indexOf(':') + 1);
    if (local === 'row') [row, column] = [Number(r) || row + 1, 0];
    else if (local === 'c') {
      const [, letters, digits] = /^([A-Z]+)(\d+)$/.exec(r ?? '') ?? [];
      const next = letters ? columnOf(letters) : column + 1;
      spanned += Math.max(0, next - column);
      [row, column, address] = [Number(digits) || row, next, r ?? ''];
    } else if (local === 'v' || local === 'is')
      [lastRow, lastColumn] = [Math.max(lastRow, row), Math.max(lastColumn, column)];

    if (row > EXCEL.rows || column > EXCEL.columns || Math.max(spanned, lastRow * lastColumn) > MOST_CELLS) {
      throw new Refusal(
        `A sheet of ${name} spans more than the limit of ${MOST_CELLS / 1e6} million cells, near ${address || `row ${row}`}. ` +
          'Delete the rows and columns beyond the table, or save it as CSV.',
      );
    }
  };
}
