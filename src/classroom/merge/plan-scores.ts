// Turns the points in a file, an LMS's own scores or a sheet of marks from paper, into marks.
import { isDeepStrictEqual } from 'node:util';
import type { StatedKind } from '../../answers/types';
import { pointsFromLms, type QuizQuestionDetails } from '../lms-points';
import type { Decision, QuestionDetails } from '../types';
import type { ScoredAnswer } from './scored-answers';
import type { FileMark, PlannedMark, PlannedScores } from './types';

/** What a question's scores are out of. */
export interface Scale {
  /** Null if the files do not say, and the scores do not show it. */
  outOf: number | null;
  /** The highest score, or 0. */
  highest: number;
}

/** Where the LMS gives all or nothing by itself, the one score that it gives is the maximum. */
export function scaleOf(
  answers: readonly ScoredAnswer[],
  { maximum, automatic, statedKind }: { maximum: number | null; automatic: boolean; statedKind?: StatedKind },
): Scale {
  const earned = answers.flatMap(({ points }) => (points !== null && points > 0 ? points : []));
  const highest = earned.reduce((most, points) => Math.max(most, points), 0);
  const isAllOrNothing =
    automatic && earned.length >= (statedKind === 'choice' ? 1 : 2) && earned.every((points) => points === highest);
  return { outOf: maximum ?? (isAllOrNothing ? highest : null), highest };
}

/** Null where the answer's points are no score, or need no mark, as a blank earns 0 without one. */
function scoreIn({ status, points, isFromSheet }: ScoredAnswer, quiz: QuizQuestionDetails): number | null {
  if (isFromSheet || points !== 0) return points;
  // Where nothing could be earned, a 0 does not say that the answer is wrong.
  if (status === 'blank' || (quiz.points === 0 && !quiz.automatic)) return null;
  return pointsFromLms(quiz, { status, points });
}

/** Extra credit and penalties stay as they were given, so that a total is the LMS's own. */
function decisionFor(points: number, outOf: number | null, worth: number): Decision {
  if (points === 0 && (outOf ?? worth) === 0) return { kind: 'verdict', verdict: 'incorrect' };
  return { kind: 'points', points, outOf: outOf ?? worth, ticks: null, ...(!outOf && { unscaled: true }) };
}

/** Points that are out of nothing known are the same, whatever the question was worth when they came. */
function isSameMark(a: FileMark | null, b: FileMark | null): boolean {
  const essenceOf = (mark: FileMark | null): unknown =>
    mark?.kind === 'points' && mark.unscaled ? [mark.origin, mark.points] : mark;
  return isDeepStrictEqual(essenceOf(a), essenceOf(b));
}

interface QuestionScores {
  /** A position in the files. */
  question: number;
  answers: readonly ScoredAnswer[];
  details: QuestionDetails;
  quiz: QuizQuestionDetails;
  scale: Scale;
  /** The files are a sheet of points. */
  isOnPaper: boolean;
  declined: boolean;
  /** By answer id. */
  fileMarks: ReadonlyMap<number, FileMark>;
}

/** The marks that change, and what the preview says of them all. */
export function planScores({
  question,
  answers,
  details,
  quiz,
  scale,
  isOnPaper,
  declined,
  fileMarks,
}: QuestionScores): {
  scores: PlannedScores;
  marks: PlannedMark[];
} {
  // The scores are on another scale than the question's, and nothing says which.
  const isOffScale = !isOnPaper && scale.outOf === null && scale.highest > details.points;
  const plan: PlannedScores = {
    outOf: scale.outOf,
    isOnPaper,
    declined,
    isOffScale,
    offered: 0,
    kept: 0,
    changed: 0,
    withdrawn: 0,
    unmarkedZeros: 0,
    outOfRange: 0,
  };
  const marks: PlannedMark[] = [];

  for (const answer of answers) {
    const { student, status, points, stored, isRepeated, isFromSheet } = answer;
    const before = (stored && fileMarks.get(stored.id)) ?? null;
    // A sheet says nothing of the answers that it lacks, and no LMS overrules it.
    if (!isFromSheet && (isOnPaper || before?.origin === 'paper')) continue;
    const score = scoreIn(answer, quiz);
    let offered: PlannedMark['mark'] = before;
    if (score !== null && !isOffScale) {
      offered = { ...decisionFor(score, scale.outOf, details.points), origin: isFromSheet ? 'paper' : 'lms' };
    } else if (score === null && points !== null && !isRepeated) offered = null;
    const mark = declined ? null : offered;
    // Declining a sheet leaves the marks that other files gave.
    const isChanged = !(declined && isOnPaper) && !isSameMark(before, mark);
    if (isChanged) marks.push({ question, student, mark });

    // The teacher has given a mark of her own, or cleared the file's.
    if ((stored?.given?.origin ?? null) !== (before?.origin ?? null)) continue;
    if (offered) plan.offered++;
    if (mark) plan.kept++;
    if (isChanged) plan[mark ? 'changed' : 'withdrawn']++;
    if (!offered && points === 0 && status !== 'blank') plan.unmarkedZeros++;
    if (mark && score !== null && (score < 0 || score > (scale.outOf ?? details.points))) plan.outOfRange++;
  }
  return { scores: plan, marks };
}
