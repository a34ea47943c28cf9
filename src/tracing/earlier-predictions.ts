// Version 0.1.0 stored predictions without their folds and items, and did not score them apart from the copies.
import Papa from 'papaparse';
import type { Scores } from '../statistics/scores';
import { csvLines, unescapeFormula } from '../tables/write-csv';
import { itemAt, type Log } from './log';
import { TEST_COLUMNS } from './predictions-csv';
import { scoreWithoutCopies } from './without-copies';

export interface CompletedPredictions {
  csv: string;
  /** One for each fold. */
  withoutCopies: (Scores | null)[];
}

/**
 * @param folds In the file's order, each with its number of rows.
 * @param log As the run's protocol read it. Without it the items stay empty.
 */
export function completePredictions(
  csv: string,
  folds: { fold: number; predictions: number }[],
  log?: Log,
): CompletedPredictions {
  const [, ...lines] = Papa.parse<string[]>(csv, { delimiter: ',', skipEmptyLines: true }).data;
  // An id that is in both the training and the test files comes last as a test student.
  const starts = new Map(log?.students.map((name, student) => [name, log.starts[student]]));
  const completed = folds.map(({ fold, predictions }) => {
    const own = lines.splice(0, predictions);
    const rows = Uint32Array.from(own, ([name, step]) => (starts.get(unescapeFormula(name)) ?? 0) + Number(step));
    const chances = Float32Array.from(own, ([, , , , chance]) => Number(chance));
    const cells = own.map(([name, step, skill, correct, chance], index) => [
      ...[unescapeFormula(name), step, unescapeFormula(skill), correct, chance],
      ...[fold, log ? itemAt(log, rows[index]) : ''],
    ]);
    return { csv: csvLines(cells), withoutCopies: log ? scoreWithoutCopies(log, { rows, chances }) : null };
  });
  return {
    csv: csvLines([TEST_COLUMNS]) + completed.map((fold) => fold.csv).join(''),
    withoutCopies: completed.map((fold) => fold.withoutCopies),
  };
}
