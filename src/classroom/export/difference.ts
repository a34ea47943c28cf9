// Compares one student's result with what a file held of it.
import type { ChangeCause, Difference, QuestionChange, TotalAtATime } from './change-types';
import type { AnswerResult, StudentResult } from './results';
import { type Content, digestOf, type SentAnswer, type SentResult, sentResultOf } from './sent';

const totalIn = ({ standing, total, maximum }: TotalAtATime): TotalAtATime => ({
  standing,
  total,
  maximum: total === null ? null : maximum,
});

export const isExcusedAnew = ({ before, after }: Pick<Difference, 'before' | 'after'>): boolean =>
  (before.standing === 'excused') !== (after.standing === 'excused');

function causeOf(
  before: SentAnswer | undefined,
  after: SentAnswer,
  { answer }: AnswerResult,
  isRetaken: boolean,
): ChangeCause {
  if (!before) return 'question-added';
  if (before.work !== after.work && (before.work === '' || after.work === '')) return after.work ? 'late' : 'absent';
  if (isRetaken) return 'new-answer';
  if (before.decision === after.decision) return before.policies === after.policies ? 'rubric' : 'policy';
  if (!answer.given) return 'cleared';
  if (answer.given.marker) return 'merged';
  return answer.given.origin === 'lms' || answer.given.origin === 'paper' ? 'imported' : 'marked';
}

function changeTo(
  result: AnswerResult,
  before: SentAnswer | undefined,
  after: SentAnswer,
  sentAt: number,
): QuestionChange[] {
  const { given } = result.answer;
  // Masking a name also changes an answer's text, but that keeps its mark.
  const isRetaken = before?.work !== after.work && (given?.markedAt ?? Infinity) >= sentAt;
  const readsDifferently = before !== undefined && (before.lines !== after.lines || isRetaken);
  const isRescaled = after.points !== null && before?.outOf !== after.outOf;
  const isRemarked = (before?.points ?? null) !== after.points || isRescaled || readsDifferently;
  const addedComments = result.comments.filter((text) => !before?.comments.includes(digestOf(text)));
  const removedComments = before?.comments.filter((digest) => !after.comments.includes(digest)).length ?? 0;
  if (!isRemarked && addedComments.length + removedComments === 0) return [];
  const cause = isRemarked ? causeOf(before, after, result, isRetaken) : null;
  return [
    {
      questionId: after.questionId,
      title: result.title,
      before: before?.points ?? null,
      after: after.points,
      outOfBefore: before?.outOf ?? null,
      outOfAfter: after.outOf,
      cause,
      ...(cause === 'merged' && { marker: given?.marker }),
      readsDifferently,
      addedComments,
      removedComments,
    },
  ];
}

const deletionOf = ({ questionId, points, outOf, comments }: SentAnswer): QuestionChange => ({
  questionId,
  title: null,
  before: points,
  after: null,
  outOfBefore: outOf,
  outOfAfter: null,
  cause: 'question-deleted',
  readsDifferently: false,
  addedComments: [],
  removedComments: comments.length,
});

function questionChanges(sent: SentResult, now: SentResult, result: StudentResult, sentAt: number): QuestionChange[] {
  const earlier = new Map(sent.answers.map((answer) => [answer.questionId, answer]));
  const kept = new Set(now.answers.map(({ questionId }) => questionId));
  const changes = [
    ...now.answers.flatMap((after, place) =>
      changeTo(result.answers[place], earlier.get(after.questionId), after, sentAt),
    ),
    ...sent.answers.filter(({ questionId, points }) => !kept.has(questionId) && points !== null).map(deletionOf),
  ];
  // Going on with the marking of a student who has no total yet changes nothing that was sent.
  return sent.total === null && now.total === null ? changes.filter(({ before }) => before !== null) : changes;
}

/** A result is compared with what was sent by each channel, and its digests are worked out once. */
const digested = new WeakMap<StudentResult, SentResult>();

export function differenceOf(
  sent: SentResult,
  result: StudentResult,
  sentAt: number,
): Omit<Difference, 'questionTitle'> {
  const now = digested.get(result) ?? sentResultOf(result, sent.missedAsZero, []);
  digested.set(result, now);
  const totals = { before: totalIn(sent), after: totalIn(now) };
  const hasWork = ({ answers }: SentResult): boolean => answers.some(({ work }) => work);
  const isExcusing = isExcusedAnew(totals);
  const isLate = !hasWork(sent) && hasWork(now) && now.standing !== 'excused';
  const isCompared = sent.total !== null && now.total !== null;
  const isAdjusted = sent.adjustment !== now.adjustment || sent.adjustmentReason !== now.adjustmentReason;
  return {
    ...totals,
    isNew: !isExcusing && sent.total === null && (now.total !== null || isLate),
    // An excuse takes the points of every question away, which says nothing more.
    questions: isExcusing ? [] : questionChanges(sent, now, result, sentAt),
    adjustment:
      isCompared && isAdjusted
        ? { before: sent.adjustment, after: now.adjustment, reason: result.adjustment?.reason ?? '' }
        : null,
    leftOutPoints:
      isCompared && sent.leftOutPoints !== now.leftOutPoints
        ? { before: sent.leftOutPoints, after: now.leftOutPoints }
        : null,
    overallCommentChanged: sent.overallComment !== now.overallComment,
  };
}

/** Whether a file that held these things would now be different. */
export function isOutOfDate(difference: Omit<Difference, 'questionTitle'>, holds: readonly Content[]): boolean {
  const { before, after, questions, adjustment, leftOutPoints } = difference;
  const differs: Record<Content, boolean> = {
    total: before.total !== after.total || before.maximum !== after.maximum || isExcusedAnew(difference),
    points: questions.some((one) => one.before !== one.after) || adjustment !== null || leftOutPoints !== null,
    'key-points': questions.some(({ readsDifferently }) => readsDifferently),
    comments: questions.some((one) => one.addedComments.length + one.removedComments > 0) || adjustment !== null,
    'overall-comment': difference.overallCommentChanged,
  };
  // A student whom the file passed over is waiting for their first total.
  if (holds.length === 0) return difference.isNew || differs.total;
  return difference.isNew || holds.some((content) => differs[content]);
}
