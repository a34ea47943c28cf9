import { countOf, someOf } from '../common/wording';
import type { FloatArrays } from '../engine/arrays';
import { furtherScores, type FurtherScores } from '../statistics/further-scores';
import { sum } from '../statistics/summary';
import { historyLength, type Log, skillSetName } from './log';
import { type Predictor, type Query, queryOfRow } from './models/model';
import { type Tokens, tokensOfSingleSkills, type Vocabulary } from './vocabulary';

const ROWS_PER_BLOCK = 8192;

/** Responses to predict: their rows in the log, and whose they are. */
export interface Responses {
  rows: Uint32Array;
  students: Uint32Array;
}

export interface Predictions extends Responses {
  chances: Float32Array;
}

export function responsesOf(log: Log, students: readonly number[]): Responses {
  const count = sum(students.map((student) => historyLength(log, student)));
  const responses = { rows: new Uint32Array(count), students: new Uint32Array(count) };
  let index = 0;
  for (const student of students.toSorted((a, b) => a - b)) {
    for (let row = log.starts[student]; row < log.starts[student + 1]; row++) {
      responses.rows[index] = row;
      responses.students[index++] = student;
    }
  }
  return responses;
}

export function keepResponses({ rows, students }: Responses, keep: (row: number, index: number) => boolean): Responses {
  const kept = rows.map((_, index) => index).filter((index) => keep(rows[index], index));
  return { rows: kept.map((index) => rows[index]), students: kept.map((index) => students[index]) };
}

export function outcomesOf(log: Log, { rows }: Responses): Uint8Array {
  return new Uint8Array(rows.length).map((_, index) => log.correct[rows[index]]);
}

/** A response on several skills counts under each. */
export function furtherScoresOf(log: Log, predictions: Predictions): FurtherScores {
  const { rows, students, chances } = predictions;
  const skillsOf = (index: number): number[] => log.skillSets[log.skillSet[rows[index]]];
  return furtherScores(outcomesOf(log, predictions), chances, skillsOf, students);
}

/** Sets apart the responses that have no skill that the model was trained on, with a phrase that names them. */
export function separateUnknown(
  log: Log,
  vocabulary: Vocabulary,
  all: Responses,
): { known: Responses; unknown?: string } {
  const knownSkills = tokensOfSingleSkills(vocabulary);
  const isKnown = log.skillSets.map((skills) => skills.some((skill) => knownSkills.has(log.skills[skill])));
  const known = keepResponses(all, (row) => isKnown[log.skillSet[row]]);
  const rows = all.rows.filter((row) => !isKnown[log.skillSet[row]]);
  if (rows.length === 0) return { known };
  const names = [...new Set(Array.from(rows, (row) => skillSetName(log, log.skillSet[row])))];
  return {
    known,
    unknown: `${countOf(rows.length, 'response')} on an unknown skill, which no training student practised (${someOf(names)})`,
  };
}

export interface Scorer {
  log: Log;
  tokens: Tokens;
  predictor: Predictor;
  /** A history starts afresh after this many responses. */
  chunkLength: number;
  /** If true, it does not start afresh, but loses its oldest response at each step from then on. */
  slides?: boolean;
  /** For each student, the first row that may not be read. A later response is asked about as if it came next. */
  historyEnds?: Uint32Array;
}

/** How many of the responses before a student's `step` are in its history. */
export const responsesSeen = ({ chunkLength, slides }: Pick<Scorer, 'chunkLength' | 'slides'>, step: number): number =>
  slides ? Math.min(step, chunkLength - 1) : step % chunkLength;

/** Predicts each response from the rows before it. `onBlock` may throw to stop. */
export async function predictResponses(
  { log, tokens, predictor, chunkLength, slides, historyEnds }: Scorer,
  weights: FloatArrays,
  responses: Responses,
  onBlock?: (fraction: number) => void,
): Promise<Predictions> {
  const chances = new Float32Array(responses.rows.length);
  for (let first = 0; first < chances.length; first += ROWS_PER_BLOCK) {
    onBlock?.(first / chances.length);
    const queries = Array.from(responses.rows.subarray(first, first + ROWS_PER_BLOCK), (row, index): Query => {
      const student = responses.students[first + index];
      const step = row - log.starts[student];
      const seen = responsesSeen({ chunkLength, slides }, step);
      const query = queryOfRow(tokens, { start: row - seen, end: row });
      return historyEnds ? { ...query, end: Math.min(row, historyEnds[student]) } : query;
    });
    chances.set(await predictor.predict(weights, tokens, queries), first);
  }
  return { ...responses, chances };
}
