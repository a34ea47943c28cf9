// Reads the CSV of predictions that a run writes, as it was stored or as a spreadsheet has saved it since.
import { basename } from 'node:path';
import { Refusal } from '../common/refusal';
import { someOf } from '../common/wording';
import { furtherScores, type FurtherScores } from '../statistics/further-scores';
import { findColumn } from '../tables/header';
import { parseNumber } from '../tables/numbers';
import { openTables } from '../tables/open-tables';
import { cellAt, checkRowWidth, exactCells, type Row, type Table } from '../tables/table';
import { unescapeFormula } from '../tables/write-csv';
import { SKILL_SEPARATOR } from './log';

export interface PredictedResponse {
  student: string;
  /** How many responses the student had given before. */
  step: number;
  skills: readonly string[];
  correct: number;
  chance: number;
  /** Only from a file to which the user has added that column. */
  group: string;
}

const NEEDED = ['student', 'step', 'skill', 'correct', 'predicted'];

/** Hundreds of thousands of rows then share a few strings and lists. */
function remembering<Value>(make: (cell: string) => Value): (cell: string) => Value {
  const made = new Map<string, Value>();
  return (cell) => made.get(cell) ?? (made.set(cell, make(cell)).get(cell) as Value);
}

function readerFor(header: string[], file: string): (row: Row) => PredictedResponse {
  const [student, step, skill, correct, predicted, group] = [...NEEDED, 'group'].map((name) =>
    findColumn(header, name),
  );
  const missing = NEEDED.filter((name) => findColumn(header, name) === null);
  if (missing.length > 0)
    throw new Refusal(
      `${file} has no column ${someOf(missing)}. Give a file that "tracemark train --predictions" wrote.`,
    );
  const textOf = remembering(unescapeFormula);
  const skillsOf = remembering((cell) => unescapeFormula(cell).split(SKILL_SEPARATOR));
  function numberIn(row: Row, column: number | null, isValid: (value: number) => boolean, wanted: string): number {
    const text = cellAt(exactCells(row), column).trim();
    const value = parseNumber(text);
    if (isValid(value)) return value;
    throw new Refusal(
      `Line ${row.line} of ${file} has "${text}" under "${cellAt(header, column)}", and not ${wanted}.`,
    );
  }
  return (row) => {
    checkRowWidth(row, header.length, file);
    return {
      student: textOf(cellAt(row.cells, student)),
      step: numberIn(row, step, (value) => Number.isInteger(value) && value >= 0, 'a whole number'),
      skills: skillsOf(cellAt(row.cells, skill)),
      correct: numberIn(row, correct, (value) => value === 0 || value === 1, '0 or 1'),
      chance: numberIn(row, predicted, (value) => value >= 0 && value <= 1, 'a chance from 0 to 1'),
      group: textOf(cellAt(row.cells, group).trim()),
    };
  };
}

/** @param file Its name, for messages. */
export async function predictionsIn(batches: ReturnType<Table['rows']>, file: string): Promise<PredictedResponse[]> {
  const responses: PredictedResponse[] = [];
  let read: ((row: Row) => PredictedResponse) | undefined;
  for await (const rows of batches) {
    for (const row of rows) {
      if (read) responses.push(read(row));
      else read = readerFor(row.cells, file);
    }
  }
  if (responses.length === 0) throw new Refusal(`${file} has no predictions.`);
  return responses;
}

export async function readPredictionsFile(path: string, encoding?: string): Promise<PredictedResponse[]> {
  const [table] = await openTables(path, { encoding });
  return predictionsIn(table?.rows() ?? [], basename(path));
}

/** A run's file has one fold after another, and in version 0.1.0 did not name them. */
export function byFold(responses: PredictedResponse[], folds: { predictions: number }[]): PredictedResponse[][] {
  let end = 0;
  return folds.map(({ predictions }) => responses.slice(end, (end += predictions)));
}

export function furtherScoresIn(responses: PredictedResponse[]): FurtherScores {
  return furtherScores(
    new Uint8Array(responses.map(({ correct }) => correct)),
    new Float32Array(responses.map(({ chance }) => chance)),
    (row) => responses[row].skills,
    responses.map(({ student }) => student),
  );
}
