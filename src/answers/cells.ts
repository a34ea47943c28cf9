// Small readers of a cell or a header that every layout shares.
import { columnKey } from '../tables/header';
import { parseNumber } from '../tables/numbers';
import { cellAt, type Row } from '../tables/table';
import { unescapeFormula } from '../tables/write-csv';

/** Points or an attempt's number: null unless the cell holds a number of 0 or more. */
export function amountIn(cell: string): number | null {
  const amount = parseNumber(cell.trim());
  return Number.isFinite(amount) && amount >= 0 ? amount : null;
}

/** Moodle writes "-" for nothing, and an apostrophe before text that a spreadsheet would run. */
export function moodleText(cell: string): string {
  const text = unescapeFormula(cell.trim());
  return text === '-' ? '' : text;
}

/** The first amount in a column, such as the maximum that every row repeats. */
export const firstAmountIn = (rows: Row[], column: number | null): number | null =>
  rows.map(({ cells }) => amountIn(cellAt(cells, column))).find((amount) => amount !== null) ?? null;

export function skillsIn(cell: string): string[] {
  return cell
    .split(/[;|\n]|~~/)
    .map((skill) => skill.trim())
    .filter(Boolean);
}

export function positionsOf(header: string[], test: (heading: string, position: number) => boolean): number[] {
  return header.flatMap((heading, position) => (test(heading.trim(), position) ? position : []));
}

/** The header with these headings blanked, so that a search passes over their columns. */
export const withoutHeadings = (header: string[], columns: unknown[]): string[] =>
  header.map((heading, position) => (columns.includes(position) ? '' : heading));

/** `pattern` is tested on each heading's `columnKey`. */
export const columnsMatching = (header: string[], pattern: RegExp): number[] =>
  positionsOf(header, (heading) => pattern.test(columnKey(heading)));

export const shorterFirst = <Item extends { length: number }>(a: Item, b: Item): [Item, Item] =>
  b.length < a.length ? [b, a] : [a, b];

/** Nothing but spaces and characters that do not show. */
export const isBlank = (text: string): boolean => /^[\s\p{Cf}]*$/u.test(text);

/** Texts that differ only in case, spacing or Unicode form have the same key. */
export function textKey(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}
