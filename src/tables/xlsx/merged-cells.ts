import type { Row } from '../table';
import { columnOf } from './sheet-position';

const RANGE = /^([A-Z]+)(\d+):[A-Z]+(\d+)$/;

/**
 * A cell that is merged down several rows, such as a student's name beside her responses, belongs to each of them.
 * Titles and headings stay in their first row.
 *
 * @param ranges Such as "A2:A9".
 */
export function fillMergedCells(rows: Row[], ranges: string[]): void {
  if (ranges.length === 0) return;
  const header = rows.findIndex(({ cells }) => cells.filter(Boolean).length > 1);
  const indexOfLine = new Map(rows.map(({ line }, index) => [line, index]));
  for (const range of ranges) {
    const [, letters = '', firstLine, lastLine] = RANGE.exec(range) ?? [];
    const column = columnOf(letters) - 1;
    const top = indexOfLine.get(Number(firstLine));
    if (top === undefined || top <= header || !rows[top].cells[column]) continue;
    const { cells, exact = cells } = rows[top];
    for (let below = top + 1; rows[below]?.line <= Number(lastLine) && !rows[below].cells[column]; below++) {
      const row = rows[below];
      row.cells[column] = cells[column];
      (row.exact ??= [...row.cells])[column] = exact[column];
    }
  }
}
