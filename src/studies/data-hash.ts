import { createHash } from 'node:crypto';
import type { LabelledAnswer, MarkedAnswer } from '../grading/types';
import type { Log } from '../tracing/log';

/** The kinds of data that a study reads. */
export interface DataKinds {
  log: Log;
  answers: MarkedAnswer[];
  /** Marked answers for a study that predicts their own labels or scores. */
  labelled: LabelledAnswer[];
  textbook: string[];
}

export type DataKind = keyof DataKinds;

/** Holds a study's data by its hashes. */
export interface DataStore {
  readData<Kind extends DataKind>(kind: Kind, hash: string): Promise<DataKinds[Kind]>;
}

const HASHED_PARTS: { [Kind in DataKind]: (data: DataKinds[Kind]) => (string | NodeJS.ArrayBufferView)[] } = {
  log: ({ students, parts, skills, skillSets, items, starts, skillSet, item, time, correct }) => [
    JSON.stringify([students, parts, skills, skillSets, items]),
    // Processors differ in the bits of the NaN that they make.
    ...[starts, skillSet, item, time.map((value) => (Number.isNaN(value) ? Infinity : value)), correct],
  ],
  answers: (answers) =>
    answers.map(({ question, text, mark, domain }) =>
      JSON.stringify([question.id, question.text, question.references, text, mark, domain]),
    ),
  labelled: (answers) =>
    answers.map(({ question, text, mark, label, domain, group }) =>
      JSON.stringify([question.id, question.text, question.references, text, mark, label, domain, group]),
    ),
  textbook: (paragraphs) => [JSON.stringify(paragraphs)],
};

/** The SHA-256 of the data as imported, so a file's name, compression and encoding do not count. */
export function hashOfData<Kind extends DataKind>(kind: Kind, data: DataKinds[Kind]): string {
  const hash = createHash('sha256').update(kind);
  for (const part of HASHED_PARTS[kind](data)) hash.update(part);
  return hash.digest('hex');
}
