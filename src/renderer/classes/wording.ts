import type { AnswerCounts, AssignmentOverview, QuestionDetails } from '../../api/types';
import { listOf } from '../shared/format';

export const dayOf = (time: number): string => new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });

/** A file may give a question only an id. */
export const titleOf = ({ text, label }: Pick<QuestionDetails, 'text' | 'label'>): string => text || label;

export function markingAction({ counts: { unmarked }, isBegun }: AssignmentOverview): string {
  if (unmarked === 0) return 'Look over the marks';
  return isBegun ? 'Continue marking' : 'Start marking';
}

/** All that is stored, whether it counts or is set aside. */
export const storedIn = ({ marked, unmarked, setAside }: AnswerCounts): { written: number; marks: number } => ({
  written: marked + unmarked + (setAside?.written ?? 0),
  marks: marked + (setAside?.marks ?? 0),
});

export const explainDoubt = (reason: string, candidates: string[]): string =>
  `${reason} May be ${candidates.slice(0, 3).join(' or ')}.`;

/** Unlike `countOf`, it never rounds: 0.0625 stays as it was typed. */
export const pointsIn = (points: number): string => `${points} ${points === 1 ? 'point' : 'points'}`;

/** Of a key point, or of a deduction. */
export const worthOf = (points: number): string => (points < 0 ? `${pointsIn(-points)} off` : pointsIn(points));

export const describeNotSitting = (sections: string[]): string =>
  `${listOf(sections)} ${sections.length === 1 ? 'has' : 'have'} not sat this, so those students do not count as absent.`;
