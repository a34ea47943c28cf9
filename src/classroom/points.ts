// The one place where a decision becomes points, a verdict and the lines of a feedback sheet.
import type { Mark } from '../grading/types';
import type { ClassAnswer, Decision, KeyPoint, QuestionDetails, Score, ScoreLine, Ticks } from './types';

type Scoring = Pick<QuestionDetails, 'points' | 'rubric'>;

const SHARE_OF_POINTS: Record<Mark, number> = { correct: 1, partial: 0.5, incorrect: 0 };
const UNSCORED: Score = { points: null, verdict: null, lines: [], lookAgain: false };

/** Keeps 0.1 + 0.2 from reaching a gradebook as 0.30000000000000004. */
export const sumPoints = (points: readonly number[]): number =>
  Number(points.reduce((sum, next) => sum + next, 0).toFixed(6)) + 0;

const totalOf = (parts: readonly { points: number }[]): number => sumPoints(parts.map(({ points }) => points));

function verdictFor(earned: number, maxPoints: number): Mark {
  if (earned >= maxPoints - 1e-6) return 'correct';
  return earned > 0 ? 'partial' : 'incorrect';
}

function keyPointLine({ id, text, points }: KeyPoint, { made, missing }: Ticks): ScoreLine {
  if (made.includes(id)) return { kind: 'made', text, points, outOf: points };
  return { kind: missing.includes(id) ? 'missing' : 'unjudged', text, points: 0, outOf: points };
}

/** Adds the line that takes the key points' sum to the score, if the two differ. */
function withBalancingLine(lines: ScoreLine[], score: number, last: Pick<ScoreLine, 'kind' | 'text'>): ScoreLine[] {
  const points = sumPoints([score, -totalOf(lines)]);
  return lines.length === 0 || points === 0 ? lines : [...lines, { ...last, points, outOf: null }];
}

function scoreOfTicks({ points: maxPoints, rubric }: Scoring, ticks: Ticks): Score {
  const lines = rubric.map((keyPoint) => keyPointLine(keyPoint, ticks));
  const unjudged = lines.filter(({ kind }) => kind === 'unjudged');
  const made = lines.filter(({ kind }) => kind === 'made');
  const points = Math.min(maxPoints, totalOf(made));
  const couldEarnMore = points < maxPoints && unjudged.some(({ outOf }) => outOf !== 0);
  if (couldEarnMore || unjudged.length === lines.length) return { ...UNSCORED, lookAgain: true };
  return {
    points,
    // A question that is worth nothing still tells what a student knows.
    verdict: maxPoints > 0 ? verdictFor(points, maxPoints) : verdictFor(made.length, lines.length - unjudged.length),
    lines: withBalancingLine(lines, points, { kind: 'limit', text: 'More than the question is worth' }),
    lookAgain: false,
  };
}

/** Typed points keep their share of the question, to the hundredth. */
function scoreOfTyped({ points: maxPoints, rubric }: Scoring, typed: Decision & { kind: 'points' }): Score {
  const { outOf, ticks } = typed;
  const rescaled =
    typed.points >= outOf ? maxPoints : Math.min(maxPoints, Number(((typed.points / outOf) * maxPoints).toFixed(2)));
  const points = outOf === maxPoints ? typed.points : rescaled;
  const lines = ticks ? rubric.map((keyPoint) => keyPointLine(keyPoint, ticks)) : [];
  return {
    points,
    verdict: maxPoints > 0 ? verdictFor(points, maxPoints) : verdictFor(typed.points, outOf),
    lines: withBalancingLine(lines, points, { kind: 'adjustment', text: 'Adjusted by the teacher' }),
    lookAgain: false,
  };
}

/** What an answer has earned, from the teacher's decision and the question as it is now. */
export function scoreOf(question: Scoring, { status, given }: Pick<ClassAnswer, 'status' | 'given'>): Score {
  if (!given) return { ...UNSCORED, points: status === 'blank' ? 0 : null };
  if (given.kind === 'ticks') return scoreOfTicks(question, given.ticks);
  if (given.kind === 'points') return scoreOfTyped(question, given);
  return { ...UNSCORED, points: question.points * SHARE_OF_POINTS[given.verdict], verdict: given.verdict };
}

export const holdsWork = (status?: ClassAnswer['status']): boolean => status === 'answered' || status === 'attachment';

/** Whether the teacher still has to mark it: a written answer or an attachment without a mark, or one to look at again. */
export function awaitsMark(question: Scoring, answer: Pick<ClassAnswer, 'status' | 'given'>): boolean {
  if (answer.given) return scoreOf(question, answer).lookAgain;
  return holdsWork(answer.status);
}
