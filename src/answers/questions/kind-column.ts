// A column that says which kind each question is, in place of what would be inferred.
import { type KindName, kindNamed } from '../../questions';
import { findColumn } from '../../tables/header';
import { cellAt, type Row } from '../../tables/table';
import { isBlank } from '../cells';

/** A column headed "kind" may be about something else, so it counts only if it holds nothing but kinds. */
export function findKindColumn(header: string[], rows: Row[]): number | undefined {
  const column = findColumn(header, 'kind', 'question kind', 'kind of question');
  if (column === null) return undefined;
  const filled = new Set(rows.map(({ cells }) => cellAt(cells, column)).filter((cell) => !isBlank(cell)));
  return [...filled].every(kindNamed) ? column : undefined;
}

/** Like a reference, a question's kind need be written in only one of its rows. */
export const firstKindIn = (rows: Row[], column: number | undefined): KindName | undefined =>
  rows.map(({ cells }) => kindNamed(cellAt(cells, column))).find(Boolean);
