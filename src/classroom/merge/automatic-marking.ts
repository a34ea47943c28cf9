// Tells whether the LMS marks a question by itself. Only then is a 0 a score, since Canvas writes "not marked yet" as 0 too.
import type { StatedKind } from '../../answers/types';
import { groupBy } from '../../common/group-by';
import { normalised } from './compare-texts';
import type { ScoredAnswer } from './scored-answers';

const LONGEST_CLOSED_ANSWER = 20;
/** Fewer students than this can each pick another of a question's long choices. */
const FEWEST_TO_JUDGE = 6;

type Scored = Pick<ScoredAnswer, 'status' | 'text' | 'points'>;

interface MarkingEvidence {
  answers: readonly Scored[];
  /** Whether those are all the class's answers. Of a question that is left out, only the files' own are known. */
  isWholeClass: boolean;
  references: readonly string[];
  statedKind: StatedKind | undefined;
  /** What the LMS marks the question out of, if the files say. */
  maximum: number | null;
  wasAutomatic: boolean;
}

const keyOf = (text: string): string => normalised(text).toLowerCase();

/** Most are brief or repeated, as choices and numbers are. */
function areMostlyClosed(written: readonly Scored[]): boolean {
  const closed = [...groupBy(written, ({ text }) => keyOf(text))].flatMap(([text, alike]) =>
    alike.length > 1 || (text.length <= LONGEST_CLOSED_ANSWER && text.split(' ').length <= 2) ? alike : [],
  );
  return closed.length > written.length / 2;
}

/** An answer has 0, though it is a reference or has earned points elsewhere. Someone has yet to reach it. */
function hasUnreachedAnswer(written: readonly Scored[], references: readonly string[]): boolean {
  const earning = written.flatMap(({ text, points }) => (points ? text : []));
  const deserving = new Set([...earning, ...references].map(keyOf));
  return written.some(({ text, points }) => points === 0 && deserving.has(keyOf(text)));
}

/** A question that everyone got wrong looks like one that nobody has marked, unless the export states its kind. */
export function looksAutomatic(evidence: MarkingEvidence): boolean {
  const { answers, isWholeClass, references, statedKind, maximum, wasAutomatic } = evidence;
  const written = answers.filter(({ status, points }) => status === 'answered' && points !== null);
  if (written.length === 0) return wasAutomatic;
  if (statedKind === 'written') return false;
  const hasGivenPoints = wasAutomatic || written.some(({ points }) => points);
  if (statedKind) return hasGivenPoints || Boolean(maximum);
  // A reference that is added later is the teacher's own leniency, and says nothing of the LMS.
  if (!hasGivenPoints || hasUnreachedAnswer(written, wasAutomatic ? [] : references)) return false;
  const areTooFew = wasAutomatic && !isWholeClass && written.length < FEWEST_TO_JUDGE;
  return areTooFew || areMostlyClosed(answers.filter(({ status }) => status === 'answered'));
}
