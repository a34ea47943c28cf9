// Which rows a fold trains on, and which responses it scores. No model has a say in that, so all are scored alike.
import type { Log } from './log';
import type { Span } from './models/model';
import { grownVocabulary, type OriginInLog } from './origin';
import { findProtocol } from './protocols';
import { keepResponses, type Responses, responsesOf, separateUnknown } from './scoring';
import type { Fold } from './splits';
import { endBefore, logBefore } from './time-split';
import { buildVocabulary, type Vocabulary } from './vocabulary';

/** Rows of the plan's log. Responses come in the log's order. */
export interface FoldRows {
  /** What each of the fold's training students is trained on, in the order of `fold.train`. */
  histories: Span[];
  /** The same rows, one by one. */
  train: Responses;
  /** Of those rows alone, and of any saved model that training goes on from. */
  vocabulary: Vocabulary;
  /** Early stopping scores a fixed sample of these. */
  valid: Responses;
  test: Responses;
  /** Only under `forecast`: for each student of the log, the first row that no prediction of the test may read. */
  historyEnds?: Uint32Array;
  /** A phrase that names the test responses on skills that training lacks, whether or not they are scored. */
  unknown?: string;
}

/** For each student, the row at which their responses before `time` end. With no time, that is all of them. */
export function endsBefore(log: Log, time?: number): Uint32Array {
  return log.starts.slice(1).map((end, student) => (time === undefined ? end : endBefore(log, student, time)));
}

/** @param plan Its log is as the protocol reads it, as in a `RunPlan`. */
export function foldRows(
  { log, protocol, origin }: { log: Log; protocol: string; origin?: OriginInLog },
  fold: Fold,
): FoldRows {
  const { scoresUnknown, chunkLength, skipsFirst, forecasts } = findProtocol(protocol);
  const { cuts } = fold;
  const own = buildVocabulary(cuts ? logBefore(log, cuts.valid) : log, fold.train);
  const vocabulary = origin ? grownVocabulary(origin.model.vocabulary, own) : own;
  const trainingEnds = endsBefore(log, cuts?.valid);
  const validationEnds = endsBefore(log, cuts?.test);

  function responsesWhere(students: number[], keep: (row: number, student: number) => boolean): Responses {
    const all = responsesOf(log, students);
    return keepResponses(all, (row, index) => keep(row, all.students[index]));
  }
  const stepOf = (row: number, student: number): number => row - log.starts[student];
  const isFrom = (row: number, time?: number): boolean => time === undefined || log.time[row] >= time;
  const valid = responsesWhere(
    fold.valid,
    (row, student) =>
      row < validationEnds[student] &&
      isFrom(row, cuts?.valid) &&
      stepOf(row, student) >= (origin?.trained[student] ?? 0) &&
      (!skipsFirst || stepOf(row, student) % chunkLength > 0),
  );
  const test = responsesWhere(
    fold.test,
    (row, student) =>
      isFrom(row, cuts?.test) && stepOf(row, student) >= (origin?.seen[student] || (skipsFirst ? 1 : 0)),
  );
  const { known, unknown } = separateUnknown(log, vocabulary, test);

  return {
    histories: fold.train.map((student) => ({ start: log.starts[student], end: trainingEnds[student] })),
    train: responsesWhere(fold.train, (row, student) => row < trainingEnds[student]),
    vocabulary,
    valid: scoresUnknown ? valid : separateUnknown(log, vocabulary, valid).known,
    test: scoresUnknown ? test : known,
    historyEnds: forecasts ? validationEnds : undefined,
    unknown,
  };
}
