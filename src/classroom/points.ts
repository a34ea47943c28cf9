// The one place where a decision becomes points, a verdict and the lines of a feedback sheet.
import type { Mark } from '../grading/types';
import { isSetAside } from './policies';
import type { ClassAnswer, Decision, KeyPoint, QuestionPolicies, Score, ScoreLine, Scoring, Ticks } from './types';

export const SHARE_OF_POINTS: Record<Mark, number> = { correct: 1, partial: 0.5, incorrect: 0 };
const UNSCORED: Score = { points: null, verdict: null, lines: [], lookAgain: false };
const ABOVE_MAXIMUM = { kind: 'limit', text: 'More than the question is worth' } as const;
const BELOW_ZERO = { kind: 'limit', text: 'An answer never earns less than 0' } as const;
const NO_PART_CREDIT = { kind: 'limit', text: 'Only a fully right answer earns points' } as const;

/** Keeps 0.1 + 0.2 from reaching a gradebook as 0.30000000000000004. */
export function sumPoints(points: readonly number[]): number {
  const total = points.reduce((sum, next) => sum + next, 0);
  // Rounding is slow, and most sums are in quarters of a point, which are exact.
  return (Number.isInteger(total * 4) ? total : Number(total.toFixed(6))) + 0;
}

/** An adjustment takes no total below 0, but an LMS's penalties may have put it there. */
export const adjustedTotal = (earned: number, adjustment: number): number =>
  Math.max(Math.min(0, earned), sumPoints([earned, adjustment]));

const totalOf = (parts: readonly { points: number }[]): number => sumPoints(parts.map(({ points }) => points));

export const isDeduction = ({ points }: Pick<KeyPoint, 'points'>): boolean => points < 0;

/** The rubric without its deductions. */
export const keyPointsIn = (rubric: readonly KeyPoint[]): KeyPoint[] => rubric.filter((entry) => !isDeduction(entry));

/** What the key points add up to. Deductions are no part of it. */
export const fullPointsOf = (rubric: readonly KeyPoint[]): number => totalOf(keyPointsIn(rubric));

export function verdictFor(earned: number, maxPoints: number): Mark {
  if (earned >= maxPoints - 1e-6) return 'correct';
  return earned > 0 ? 'partial' : 'incorrect';
}

function keyPointLines(rubric: readonly KeyPoint[], { made, missing }: Ticks): ScoreLine[] {
  return keyPointsIn(rubric).map(({ id, text, points }) => {
    if (made.includes(id)) return { kind: 'made', text, points, outOf: points };
    return { kind: missing.includes(id) ? 'missing' : 'unjudged', text, points: 0, outOf: points };
  });
}

function deductionLines(rubric: readonly KeyPoint[], { made }: Ticks): ScoreLine[] {
  return rubric
    .filter((entry) => isDeduction(entry) && made.includes(entry.id))
    .map(({ text, points, comment }) => ({ kind: 'deduction', text, points, comment, outOf: null }));
}

/** Adds the line that takes the lines' sum to the score, if the two differ. */
function withBalancingLine(lines: ScoreLine[], score: number, last: Pick<ScoreLine, 'kind' | 'text'>): ScoreLine[] {
  const points = sumPoints([score, -totalOf(lines)]);
  return lines.length === 0 || points === 0 ? lines : [...lines, { ...last, points, outOf: null }];
}

/** Deductions come off after the limit, so that spare key points cannot make up for a misconception. */
function pointsFor(maxPoints: number, ticked: readonly KeyPoint[]): number {
  const earned = Math.min(maxPoints, fullPointsOf(ticked));
  return Math.max(0, sumPoints([earned, totalOf(ticked.filter(isDeduction))]));
}

function scoreOfTicks({ points: maxPoints, rubric, rightOrWrong }: Scoring, ticks: Ticks): Score {
  const ticked = rubric.filter(({ id }) => ticks.made.includes(id));
  const unjudged = rubric.filter(({ id }) => !ticks.made.includes(id) && !ticks.missing.includes(id));
  const judgedCount = keyPointsIn(rubric).length - keyPointsIn(unjudged).length;
  const atBest = pointsFor(maxPoints, [...ticked, ...keyPointsIn(unjudged)]);
  const atWorst = pointsFor(maxPoints, [...ticked, ...unjudged.filter(isDeduction)]);
  const isSettled = atBest === atWorst || (rightOrWrong && verdictFor(atBest, maxPoints) !== 'correct');
  if (!isSettled || judgedCount === 0) return { ...UNSCORED, lookAgain: true };

  const points = pointsFor(maxPoints, ticked);
  const earned = Math.min(maxPoints, fullPointsOf(ticked));
  const lines = [
    ...withBalancingLine(keyPointLines(rubric, ticks), earned, ABOVE_MAXIMUM),
    ...deductionLines(rubric, ticks),
  ];
  // A question that is worth nothing still tells what a student knows.
  const netTicks = keyPointsIn(ticked).length - ticked.filter(isDeduction).length;
  return {
    points,
    verdict: maxPoints > 0 ? verdictFor(points, maxPoints) : verdictFor(netTicks, judgedCount),
    lines: withBalancingLine(lines, points, BELOW_ZERO),
    lookAgain: false,
  };
}

/** Typed points keep their share of the question, to the hundredth. */
function scoreOfTyped({ points: maxPoints, rubric }: Scoring, typed: Decision & { kind: 'points' }): Score {
  const { outOf, ticks } = typed;
  const rescaled =
    typed.points >= outOf ? maxPoints : Math.min(maxPoints, Number(((typed.points / outOf) * maxPoints).toFixed(2)));
  const converted = typed.unscaled ? Math.min(maxPoints, typed.points) : rescaled;
  const points = outOf === maxPoints ? typed.points : converted;
  const lines = ticks ? [...keyPointLines(rubric, ticks), ...deductionLines(rubric, ticks)] : [];
  return {
    points,
    verdict: maxPoints > 0 ? verdictFor(points, maxPoints) : verdictFor(typed.points, outOf),
    lines: withBalancingLine(lines, points, { kind: 'adjustment', text: 'Adjusted by the teacher' }),
    lookAgain: false,
  };
}

function scoreWithPartCredit(question: Scoring, given: Decision): Score {
  if (given.kind === 'ticks') return scoreOfTicks(question, given.ticks);
  if (given.kind === 'points') return scoreOfTyped(question, given);
  const { verdict } = given;
  return { points: question.points * SHARE_OF_POINTS[verdict], verdict, lines: [], lookAgain: false };
}

/** What a mark or a suggestion counts as on this question. */
export const verdictOn = ({ rightOrWrong }: QuestionPolicies, verdict: Mark): Mark =>
  rightOrWrong && verdict === 'partial' ? 'incorrect' : verdict;

/** What an answer has earned, from the teacher's decision and the question as it is now. */
export function scoreOf(question: Scoring, { status, given }: Pick<ClassAnswer, 'status' | 'given'>): Score {
  if (!given) return { ...UNSCORED, points: status === 'blank' ? 0 : null };
  const score = scoreWithPartCredit(question, given);
  if (!question.rightOrWrong || score.verdict !== 'partial') return score;
  return { ...score, points: 0, verdict: 'incorrect', lines: withBalancingLine(score.lines, 0, NO_PART_CREDIT) };
}

/** What an answer would earn by a decision that has not been made yet. */
export const scoreOfDecision = (question: Scoring, decision: Decision): Score =>
  scoreOf(question, { status: 'answered', given: { ...decision, origin: 'single', markedAt: 0 } });

export const holdsWork = (status?: ClassAnswer['status']): boolean =>
  status === 'answered' || status === 'attachment' || status === 'paper';

/** Whether the teacher still has to mark it: work without a mark, or one to look at again. */
export function awaitsMark(
  question: Scoring & QuestionPolicies,
  answer: Pick<ClassAnswer, 'status' | 'given' | 'excused'>,
): boolean {
  if (isSetAside(question, answer)) return false;
  if (answer.given) return scoreOf(question, answer).lookAgain;
  return holdsWork(answer.status);
}
