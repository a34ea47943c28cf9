import { inGroupsOf } from '../engine/batching';
import { csvLines } from '../tables/write-csv';
import type { AskedQuestion } from './import/types';
import { itemAt, type Log, skillSetName } from './log';
import { skillsName } from './name-tokens';
import type { Predictions } from './scoring';

type Line = (string | number)[];

const ROWS_PER_BLOCK = 8192;
const COLUMNS = ['student', 'step', 'skill', 'correct', 'predicted'];
export const TEST_COLUMNS = [...COLUMNS, 'fold', 'item'];

export interface PredictedQuestion extends AskedQuestion {
  chance: number | null;
}

/** Nine digits give back the same float32, so the file reproduces the reported scores. */
const chanceCell = (chance: number): number => Number(chance.toPrecision(9));

function* linesOf(
  log: Log,
  { rows, students, chances }: Predictions,
  extraCells: (row: number) => Line,
): Generator<string> {
  for (let first = 0; first < rows.length; first += ROWS_PER_BLOCK) {
    const lines = Array.from(rows.subarray(first, first + ROWS_PER_BLOCK), (row, index): Line => {
      const student = students[first + index];
      const chance = chanceCell(chances[first + index]);
      const skill = skillSetName(log, log.skillSet[row]);
      return [log.students[student], row - log.starts[student], skill, log.correct[row], chance, ...extraCells(row)];
    });
    yield csvLines(lines);
  }
}

/** What one model predicts for a log's responses, and then for its questions, which may differ by item alone. */
export function* predictionsCsv(log: Log, predictions: Predictions, questions: PredictedQuestion[]): Generator<string> {
  const hasItems = questions.some(({ item }) => item !== '');
  const itemCells = (item: string): Line => (hasItems ? [item] : []);
  yield csvLines([[...COLUMNS, ...itemCells('item')]]);
  yield* linesOf(log, predictions, (row) => itemCells(itemAt(log, row)));
  const lineOf = ({ student, step, skills, item, chance }: PredictedQuestion): Line => {
    const predicted = chance === null ? '' : chanceCell(chance);
    return [log.students[student], step, skillsName(skills), '', predicted, ...itemCells(item)];
  };
  for (const block of inGroupsOf(ROWS_PER_BLOCK, questions)) yield csvLines(block.map(lineOf));
}

/** A run's test predictions. Its scores are means over `fold`, so they can be worked out from the file. */
export function* testPredictionsCsv(log: Log, folds: { fold: number; predictions: Predictions }[]): Generator<string> {
  yield csvLines([TEST_COLUMNS]);
  for (const { fold, predictions } of folds) yield* linesOf(log, predictions, (row) => [fold, itemAt(log, row)]);
}
