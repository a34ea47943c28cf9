// What a grid of students is made of. The screen, its sorting and its printout all read these.
import type { StudentHeading } from '../../../api/types';
import { alphabetically } from '../../../common/alphabetically';

export interface Cell {
  /** What it sorts by. Without one it comes last in either direction. */
  value: number | string | null;
  text: string;
  /** Words in small type, after the text or in its place. */
  note?: string;
  tone?: 'good' | 'warning' | 'danger';
  /** Shown under the pointer. */
  hint?: string;
}

export interface Column<Row> {
  key: string;
  title: string;
  /** Its title on paper, if that differs. */
  printedTitle?: string;
  /** A second line of the heading. */
  detail?: string;
  hint?: string;
  /** In rem. Columns share any room that is left. */
  width: number;
  look?: 'text' | 'strong' | 'action';
  cell(row: Row): Cell;
  /** Names the cell's button, where its text does not say what it does. */
  label?(row: Row): string;
  open(row: Row): void;
  /** What the last row says. */
  mean?: string;
  /** Where the last row leads: the results that the mean is of. */
  openResults?(): void;
}

export interface Sort {
  key: string;
  direction: 'ascending' | 'descending';
}

function compareValues(a: Cell['value'], b: Cell['value'], sign: number): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return sign * (typeof a === 'number' && typeof b === 'number' ? a - b : alphabetically(String(a), String(b)));
}

/** Rows that lack a value are grouped by the reason. Ties keep the order of the first column, the names. */
export function sortedRows<Row extends StudentHeading>(rows: Row[], columns: Column<Row>[], sort: Sort): Row[] {
  const column = columns.find(({ key }) => key === sort.key) ?? columns[0];
  const sign = sort.direction === 'ascending' ? 1 : -1;
  return rows
    .map((row) => {
      const { value, note = '' } = column.cell(row);
      return { row, value, reason: value === null ? note : '', name: columns[0].cell(row).text };
    })
    .sort(
      (a, b) =>
        compareValues(a.value, b.value, sign) || alphabetically(a.reason, b.reason) || alphabetically(a.name, b.name),
    )
    .map(({ row }) => row);
}

export const widthOf = (columns: { width: number }[]): number => columns.reduce((sum, { width }) => sum + width, 0);

/** Splits the columns into as few tables as fit `room`. Each starts with the first column. */
export function tablesWithin<Sized extends { width: number }>([first, ...others]: Sized[], room: number): Sized[][] {
  const tables = [[first]];
  for (const column of others) {
    const last = tables[tables.length - 1];
    if (last.length > 1 && widthOf(last) + column.width > room) tables.push([first, column]);
    else last.push(column);
  }
  return tables;
}
