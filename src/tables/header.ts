import { Refusal } from '../common/refusal';
import { someOf } from '../common/wording';
import type { Row } from './table';

/** A column's name without case, accents, spaces or punctuation: "User ID" and "user_id" are one name. */
export function columnKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The position of the first of `names` that the header has, or null. */
export function findColumn(header: readonly string[], ...names: string[]): number | null {
  const keys = header.map(columnKey);
  return names.map((name) => keys.indexOf(columnKey(name))).find((position) => position >= 0) ?? null;
}

/** The position of a column that the user gave by its name, or by its number counted from 1. */
export function namedColumn(header: readonly string[], name: string): number {
  const position = header.includes(name) ? header.indexOf(name) : (findColumn(header, name) ?? Number(name) - 1);
  if (position in header) return position;
  throw new Refusal(`There is no column "${name}". The header has ${someOf(header, 40)}.`);
}

export const hasColumns = (header: readonly string[], ...names: string[]): boolean =>
  names.every((name) => findColumn(header, name) !== null);

export const hasAnyColumn = (header: readonly string[], ...names: string[]): boolean =>
  findColumn(header, ...names) !== null;

export const filledCellCount = ({ cells }: Pick<Row, 'cells'>): number =>
  cells.filter((cell) => cell.trim() !== '').length;

/** The first row that `isHeader` accepts, passing over a short title such as "Name: Quiz 3" above a fuller one. */
export function findHeader(head: readonly Row[], isHeader: (cells: string[]) => boolean): Row | undefined {
  const accepted = head.filter(({ cells }) => isHeader(cells));
  const fullest = Math.max(...accepted.map(filledCellCount));
  return accepted.find((row) => filledCellCount(row) > (fullest * 2) / 3);
}

/** The position of the header in `head`, by shape alone: titles above it fill fewer cells than the table's rows. */
export function likelyHeader(head: readonly Row[]): number {
  const filled = head.map(filledCellCount);
  const typical = filled.toSorted((a, b) => a - b)[Math.floor(filled.length * 0.75)];
  return filled.findIndex((count) => count > (typical * 2) / 3);
}
