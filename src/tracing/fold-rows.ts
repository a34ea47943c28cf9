// Which rows a fold trains on, and which responses it scores. No model has a say in that, so all are scored alike.
import type { Log } from './log';
import type { Span } from './models/model';
import { findProtocol } from './protocols';
import { keepResponses, type Responses, responsesOf, separateUnknown } from './scoring';
import type { Fold } from './splits';
import { buildVocabulary } from './vocabulary';

/** Rows of the plan's log. Responses come in the log's order. */
export interface FoldRows {
  /** What each of the fold's training students is trained on, in the order of `fold.train`. */
  histories: Span[];
  /** The same rows, one by one. */
  train: Responses;
  /** Early stopping scores a fixed sample of these. */
  valid: Responses;
  test: Responses;
  /** A phrase that names the test responses on skills that training lacks, whether or not they are scored. */
  unknown?: string;
}

/** @param plan Its log is as the protocol reads it, as in a `RunPlan`. */
export function foldRows({ log, protocol }: { log: Log; protocol: string }, fold: Fold): FoldRows {
  const { asGiven, chunkLength, skipsFirst } = findProtocol(protocol);
  const vocabulary = buildVocabulary(log, fold.train);

  function scoredResponses(students: number[], restartsAfter: number): { scored: Responses; unknown?: string } {
    const given = responsesOf(log, students);
    const hasHistory = (row: number, index: number): boolean =>
      (row - log.starts[given.students[index]]) % restartsAfter > 0;
    const all = skipsFirst ? keepResponses(given, hasHistory) : given;
    const { known, unknown } = separateUnknown(log, vocabulary, all);
    return { scored: asGiven ? all : known, unknown };
  }

  const { scored: test, unknown } = scoredResponses(fold.test, Infinity);
  return {
    histories: fold.train.map((student) => ({ start: log.starts[student], end: log.starts[student + 1] })),
    train: responsesOf(log, fold.train),
    valid: scoredResponses(fold.valid, chunkLength).scored,
    test,
    unknown,
  };
}
