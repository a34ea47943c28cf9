// Another attempt may draw another question of a group. Where either of the two is left out of the assignment, one must
// still come in only as the other goes, or the student would be marked out of more or less than the quiz.
import type { SubmittedAnswer } from '../../answers/types';
import type { LmsAnswer } from '../lms-points';
import { type Arrival, isDrawnAnew, isWithdrawn } from './plan-answers';
import type { TextChange } from './types';

export interface LeftOutArrival {
  incoming: SubmittedAnswer;
  stored: LmsAnswer | undefined;
  /** Whether it would be taken if no question were drawn. */
  follows: boolean;
}

/**
 * Whether to take each of one student's left-out questions that the files' attempt draws anew or no longer has, given
 * what is written, and what is declined, among the questions that are marked here.
 */
export function settleRedrawn(
  leftOut: readonly LeftOutArrival[],
  writes: readonly Arrival[] = [],
  changes: readonly TextChange[] = [],
): [SubmittedAnswer, boolean][] {
  const withdrawn = leftOut.filter(isWithdrawn);
  const drawn = leftOut.filter(isDrawnAnew);
  const isAnyOffered = writes.some(isWithdrawn) || changes.some(({ statuses }) => statuses.after === 'not-asked');
  if (withdrawn.length === 0 && !isAnyOffered) return [];

  const vacated = writes.filter(isWithdrawn).length - writes.filter(isDrawnAnew).length;
  const displaced = Math.max(0, -vacated);
  const exchanged = withdrawn.every(({ follows }) => follows) ? Math.max(0, drawn.length - Math.max(0, vacated)) : 0;
  const going = Math.min(withdrawn.length, displaced + exchanged);
  return [
    ...withdrawn.map(({ incoming }, at): [SubmittedAnswer, boolean] => [incoming, at < going]),
    ...drawn.map(({ incoming }, at): [SubmittedAnswer, boolean] => [incoming, at < vacated + going]),
  ];
}
