// Another attempt may draw another question of a group. Where either of the two is left out of the assignment, one must
// still come in only as the other goes, or the student would be marked out of more or less than the quiz.
import type { SubmittedAnswer } from '../../answers/types';
import type { LmsAnswer } from '../lms-points';
import { type AnswerUpdate, isDrawnAnew, isWithdrawn } from './plan-answers';
import type { TextChange } from './types';

interface LeftOutUpdate {
  incoming: SubmittedAnswer;
  stored: LmsAnswer | undefined;
  /** Whether it would be taken if it were not part of a group. */
  isTakenAlone: boolean;
}

/**
 * Whether to take each of one student's left-out questions that the files' attempt draws anew or no longer has, given
 * what is written, and what is declined, among the questions that are marked here.
 */
export function settleRedrawn(
  leftOut: readonly LeftOutUpdate[],
  writes: readonly AnswerUpdate[] = [],
  changes: readonly TextChange[] = [],
): [SubmittedAnswer, boolean][] {
  const withdrawn = leftOut.filter(isWithdrawn);
  const drawn = leftOut.filter(isDrawnAnew);
  const withdrawsMarkedQuestion =
    writes.some(isWithdrawn) || changes.some(({ statuses }) => statuses.after === 'not-asked');
  if (withdrawn.length === 0 && !withdrawsMarkedQuestion) return [];

  // Places in the group that the assignment's own questions give up. It is negative if they take more.
  const vacated = writes.filter(isWithdrawn).length - writes.filter(isDrawnAnew).length;
  const displaced = Math.max(0, -vacated);
  const exchanged = withdrawn.every(({ isTakenAlone }) => isTakenAlone)
    ? Math.max(0, drawn.length - Math.max(0, vacated))
    : 0;
  const removed = Math.min(withdrawn.length, displaced + exchanged);
  return [
    ...withdrawn.map(({ incoming }, rank): [SubmittedAnswer, boolean] => [incoming, rank < removed]),
    ...drawn.map(({ incoming }, rank): [SubmittedAnswer, boolean] => [incoming, rank < vacated + removed]),
  ];
}
