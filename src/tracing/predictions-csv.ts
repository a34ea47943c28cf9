import { csvLines } from '../tables/write-csv';
import { itemAt, type Log, skillSetName } from './log';
import type { Predictions } from './scoring';

type Line = (string | number)[];

const ROWS_PER_BLOCK = 8192;
const COLUMNS = ['student', 'step', 'skill', 'correct', 'predicted'];
export const TEST_COLUMNS = [...COLUMNS, 'fold', 'item'];

function* linesOf(
  log: Log,
  { rows, students, chances }: Predictions,
  extraCells: (row: number) => Line,
): Generator<string> {
  for (let first = 0; first < rows.length; first += ROWS_PER_BLOCK) {
    const lines = Array.from(rows.subarray(first, first + ROWS_PER_BLOCK), (row, index): Line => {
      const student = students[first + index];
      // Nine digits give back the same float32, so the file reproduces the reported scores.
      const chance = Number(chances[first + index].toPrecision(9));
      const skill = skillSetName(log, log.skillSet[row]);
      return [log.students[student], row - log.starts[student], skill, log.correct[row], chance, ...extraCells(row)];
    });
    yield csvLines(lines);
  }
}

/** What one model predicts for a log. */
export function* predictionsCsv(log: Log, predictions: Predictions): Generator<string> {
  yield csvLines([COLUMNS]);
  yield* linesOf(log, predictions, () => []);
}

/** A run's test predictions. Its scores are means over `fold`, so they can be worked out from the file. */
export function* testPredictionsCsv(log: Log, folds: { fold: number; predictions: Predictions }[]): Generator<string> {
  yield csvLines([TEST_COLUMNS]);
  for (const { fold, predictions } of folds) yield* linesOf(log, predictions, (row) => [fold, itemAt(log, row)]);
}
