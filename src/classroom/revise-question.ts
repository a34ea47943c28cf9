import { Refusal } from '../common/refusal';
import { isDeduction, scoreOf } from './points';
import type { ClassAnswer, EditEffect, KeyPoint, QuestionDetails } from './types';

/** The letters that review does not use for anything else, those nearest the left hand first. */
export const RUBRIC_KEYS = [...'qwtdfvbilmo'];

function checkRubric(rubric: readonly KeyPoint[]): void {
  if (rubric.length > 0 && rubric.every(isDeduction)) {
    throw new Refusal('A deduction comes off what the key points earn. Add a key point, or remove the deductions.');
  }
  rubric.forEach(({ id, key }, index) => {
    const earlier = rubric.slice(0, index);
    if (earlier.some((other) => other.id === id)) throw new Refusal('Two key points have the same id.');
    const free = RUBRIC_KEYS.filter((letter) => !rubric.some((other) => other.key === letter));
    const advice = `Choose one of ${free.join(', ')}.`;
    if (!RUBRIC_KEYS.includes(key)) throw new Refusal(`The key "${key}" cannot tick a key point. ${advice}`);
    if (earlier.some((other) => other.key === key))
      throw new Refusal(`Two key points have the key "${key}". ${advice}`);
  });
}

/** Changes only the fields that are given: a new rubric, say, leaves the points as they are. */
export function reviseQuestion<Question extends QuestionDetails>(
  before: Question,
  change: Partial<QuestionDetails>,
): Question {
  checkRubric(change.rubric ?? []);
  return { ...before, ...Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined)) };
}

/** What an edit would do to the marks that have been given. */
export function effectOfEdit(before: QuestionDetails, after: QuestionDetails, answers: ClassAnswer[]): EditEffect {
  const effect = { raised: 0, lowered: 0, lookAgain: 0 };
  for (const answer of answers) {
    const was = scoreOf(before, answer);
    const now = scoreOf(after, answer);
    if (now.lookAgain && !was.lookAgain) effect.lookAgain++;
    if (was.points === null || now.points === null) continue;
    // Shares are compared, since 2 of 4 becoming 4 of 8 costs nobody anything. Only ticks can change theirs,
    // unless part credit comes or goes.
    const gain = before.points > 0 ? now.points - (was.points / before.points) * after.points : 0;
    const canChange = answer.given?.kind === 'ticks' || was.verdict !== now.verdict;
    if (canChange && Math.abs(gain) > 1e-6) effect[gain > 0 ? 'raised' : 'lowered']++;
  }
  return effect;
}
