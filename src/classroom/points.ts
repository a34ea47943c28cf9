import type { Mark } from '../grading/types';
import type { ClassAnswer, QuestionDetails } from './types';

const SHARE: Record<Mark, number> = { correct: 1, partial: 0.5, incorrect: 0 };

/** Keeps 0.1 + 0.2 from reaching a gradebook as 0.30000000000000004. */
export const sumPoints = (points: readonly number[]): number =>
  Number(points.reduce((sum, next) => sum + next, 0).toFixed(6));

/** A blank earns 0. Null means that there is nothing to record: the student was absent, or is not yet marked. */
export function pointsOf(
  { points, rubric }: Pick<QuestionDetails, 'points' | 'rubric'>,
  { status, given }: Pick<ClassAnswer, 'status' | 'given'>,
): number | null {
  if (!given) return status === 'blank' ? 0 : null;
  if (given.points !== null) return given.points;
  if (!given.keyPoints || rubric.length === 0) return points * SHARE[given.mark];
  const ticked = rubric.filter(({ id }) => given.keyPoints?.includes(id));
  return Math.min(points, sumPoints(ticked.map((keyPoint) => keyPoint.points)));
}
