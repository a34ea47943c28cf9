// Who is stuck on a skill. It needs no model and no setting, so a teacher can check it against the marks.
import { groupBy } from '../../common/group-by';
import type { ClassInteraction } from './interactions';
import type { AnswerTally } from './types';

/** With fewer, one slip or one bad question would be enough. */
export const ANSWERS_TO_TELL = 3;

/** By the marks themselves, whatever a partial mark counts as in the estimates. A blank is wrong. */
export function tallyAnswers(responses: readonly ClassInteraction[]): AnswerTally {
  const right = responses.filter(({ verdict }) => verdict === 'correct').length;
  const partial = responses.filter(({ verdict }) => verdict === 'partial').length;
  return { right, partial, wrong: responses.length - right - partial };
}

/**
 * Of one student's responses on one skill, in order: two thirds of the recent ones were wrong, one of them in the latest
 * assignment. Recent ones are taken by whole assignments, since the order of a quiz's questions shows no progress.
 */
export function isStuck(responses: readonly ClassInteraction[]): boolean {
  const latestFirst = [...groupBy(responses, ({ assignmentId }) => assignmentId).values()].reverse();
  const recent: ClassInteraction[] = [];
  for (const ofAssignment of latestFirst) if (recent.length < ANSWERS_TO_TELL) recent.push(...ofAssignment);
  if (recent.length < ANSWERS_TO_TELL) return false;
  return tallyAnswers(latestFirst[0]).wrong > 0 && 3 * tallyAnswers(recent).wrong >= 2 * recent.length;
}
