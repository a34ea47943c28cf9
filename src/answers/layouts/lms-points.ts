import { parseNumber } from '../../tables/numbers';
import { cellAt } from '../../tables/table';

/** The points in "1.5" or "1.50 / 2". They may be negative, as a penalty for guessing. */
export function scoreIn(cell: string): number | undefined {
  const score = parseNumber(cell.replace(/\/.*/s, '').trim());
  return Number.isFinite(score) ? score : undefined;
}

/** A row's points by question. `columns` has, for each question, the column of its scores if there is one. */
export function scoresIn(cells: string[], columns: (number | null)[]): Map<number, number> {
  return new Map(
    columns.flatMap((column, question) => {
      const score = scoreIn(cellAt(cells, column));
      return score === undefined ? [] : [[question, score] as const];
    }),
  );
}
