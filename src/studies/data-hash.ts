import { createHash } from 'node:crypto';
import type { LabelledAnswer, MarkedAnswer } from '../grading/types';
import { timeUnitOf } from '../tracing/clock';
import { DETAILS, type Log } from '../tracing/log';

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

type HashedPart = string | NodeJS.ArrayBufferView;

/** Processors differ in the bits of the NaN that they make. */
const withoutNaN = (column: Float32Array | Float64Array): HashedPart =>
  column.map((value) => (Number.isNaN(value) ? Infinity : value));

/** None for a log without details or groups, whose unit of time is the one that would be guessed. */
function contextParts(log: Log): HashedPart[] {
  const hasOwnUnit = log.timeUnit !== undefined && timeUnitOf(log) !== timeUnitOf({ ...log, timeUnit: undefined });
  return [
    ...DETAILS.flatMap((detail) => (log.details?.[detail] ? [detail, withoutNaN(log.details[detail])] : [])),
    ...(log.groups ? [JSON.stringify({ groups: log.groups })] : []),
    ...(hasOwnUnit ? [JSON.stringify({ timeUnit: log.timeUnit })] : []),
  ];
}

const HASHED_PARTS: { [Kind in DataKind]: (data: DataKinds[Kind]) => HashedPart[] } = {
  log: (log) => [
    JSON.stringify([log.students, log.parts, log.skills, log.skillSets, log.items]),
    ...[log.starts, log.skillSet, log.item, withoutNaN(log.time), log.correct],
    ...contextParts(log),
  ],
  answers: (answers) =>
    answers.map(({ question, text, mark, domain, group }) =>
      JSON.stringify([question.id, question.text, question.references, text, mark, domain, ...(group ? [group] : [])]),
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
