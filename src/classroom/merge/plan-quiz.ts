// Plans what is kept of the quiz as the LMS has it: each question's points, and each student's points on it.
import type { Submissions, SubmittedAnswer } from '../../answers/types';
import { groupBy } from '../../common/group-by';
import { leftOutPoints, type LmsAnswer, type QuizQuestion, type QuizQuestionDetails } from '../lms-points';
import { looksAutomatic } from './automatic-marking';
import { isSameText } from './compare-texts';
import type { Placement } from './place-left-out';
import { type AnswerUpdate, isLater } from './plan-answers';
import { settleRedrawn } from './redrawn';
import type { ScoredAnswer } from './scored-answers';
import type { MergeChoices, PlannedQuizQuestion, StudentIds, TextChange } from './types';

export const NOT_ASKED: LmsAnswer = { status: 'not-asked', points: null, typed: null, submittedAt: null };

interface QuizMerge {
  stored: readonly QuizQuestion[];
  submissions: Submissions;
  studentIds: StudentIds;
  placements: readonly Placement[];
  writes: readonly AnswerUpdate[];
  changes: readonly TextChange[];
  /** For each question: its answers once the files are in, and the references that a person gave it. */
  evidence: readonly { answers: readonly ScoredAnswer[]; references: readonly string[] }[];
  keepsScores: MergeChoices['scores'];
}

/** What the files of answers say that a question is out of. */
export const maximumOf = ({ maxima, questions }: Submissions, position: number): number | null =>
  maxima ? (maxima[position] ?? null) : questions[position].points;

const lmsAnswerOf = ({ status, lmsPoints, submittedAt }: SubmittedAnswer): LmsAnswer => ({
  status,
  points: lmsPoints ?? null,
  typed: null,
  submittedAt,
});

/** The points follow the attempt whose answers the assignment holds, so that a total does not mix two attempts. */
function lmsAnswerAfter(
  stored: LmsAnswer | undefined,
  answer: SubmittedAnswer,
  changes: readonly TextChange[] = [],
): LmsAnswer | null {
  const incoming = lmsAnswerOf(answer);
  const { status, submittedAt } = incoming;
  if (!stored) return incoming;
  // The teacher may keep one of a student's answers and replace another.
  const own = changes.find(({ question }) => question === answer.question);
  if (own && !own.replace) return null;
  const bothTimed = stored.submittedAt !== null && submittedAt !== null;
  const sameAttempt = bothTimed ? stored.submittedAt === submittedAt : changes.length === 0;
  if (sameAttempt) {
    const points = incoming.points ?? (status === stored.status ? stored.points : null);
    return { status, points, typed: stored.typed, submittedAt: submittedAt ?? stored.submittedAt };
  }
  const takesIncoming = changes.length > 0 ? changes.some(({ replace }) => replace) : isLater(incoming, stored);
  return takesIncoming ? incoming : null;
}

/** What is to be held for the left-out questions that another attempt draws anew or no longer has. Null changes nothing. */
function planRedrawn(merge: QuizMerge, changesOf: Map<number, TextChange[]>): Map<SubmittedAnswer, LmsAnswer | null> {
  const { submissions, studentIds, placements } = merge;
  const writesOf = groupBy(merge.writes, ({ incoming }) => incoming.student);
  const held = placements.map(
    ({ leftOutBefore }) =>
      new Map<number | null, LmsAnswer>(leftOutBefore?.answers.map((answer) => [answer.studentId, answer])),
  );
  const heldFor = ({ question, student }: SubmittedAnswer): LmsAnswer | undefined =>
    held[question].get(studentIds[student]);
  const leftOut = submissions.answers.filter(
    ({ question }) => placements[question].place === 'left-out' && placements[question].questionId === null,
  );
  const settled = [...groupBy(leftOut, ({ student }) => student)].flatMap(([student, answers]) => {
    const updates = answers.map((incoming) => {
      const stored = heldFor(incoming);
      return { incoming, stored, isTakenAlone: lmsAnswerAfter(stored, incoming, changesOf.get(student)) !== null };
    });
    return settleRedrawn(updates, writesOf.get(student), changesOf.get(student));
  });
  return new Map(
    settled.map(([incoming, isTaken]) => [
      incoming,
      isTaken ? lmsAnswerOf(incoming) : heldFor(incoming) ? null : NOT_ASKED,
    ]),
  );
}

const keepMasks = (stored: string | undefined, incoming: string): string =>
  stored !== undefined && isSameText(stored, incoming) ? stored : incoming;

/** How many students' points are known, and how many are not, once the files are in. */
function countKnown(question: QuizQuestionDetails, answers: readonly LmsAnswer[]): { known: number; unknown: number } {
  const asked = answers.filter(({ status }) => status !== 'not-asked');
  const known = asked.filter((answer) => leftOutPoints(question, answer) !== null).length;
  return { known, unknown: asked.length - known };
}

export function planQuiz(merge: QuizMerge): PlannedQuizQuestion[] {
  const { stored, submissions, studentIds, placements, changes } = merge;
  const changesOf = groupBy(changes, ({ student }) => student);
  const redrawn = planRedrawn(merge, changesOf);
  // No LMS holds the points of a sheet.
  const handedIn = submissions.answers.filter(({ status }) => status !== 'absent' && !submissions.traits.isPointsSheet);
  const answersTo = groupBy(handedIn, ({ question }) => question);

  return placements.map(({ place, questionId, leftOutBefore }, position) => {
    const question = submissions.questions[position];
    const own = stored.find((each) => questionId !== null && each.questionId === questionId);
    const before = own ?? leftOutBefore;
    const incomingAnswers = answersTo.get(position) ?? [];

    const isNewlyLeftOut = place === 'left-out' && questionId === null && !leftOutBefore;
    const hasScores = incomingAnswers.some(({ lmsPoints }) => lmsPoints !== undefined);
    const mayCount =
      incomingAnswers.length > 0 &&
      (submissions.traits.isLmsQuiz || ((hasScores || isNewlyLeftOut) && !submissions.traits.isWorksheet));
    // A table of questions does not have the LMS's label or points, so it only fills gaps.
    const preferred = incomingAnswers.length > 0 || !before ? question : before;
    const other = preferred === question ? before : question;
    const maximum = submissions.traits.isPointsSheet ? null : maximumOf(submissions, position);
    const keepsScores = submissions.traits.isPointsSheet ? undefined : merge.keepsScores?.[position];
    const isWholeClass = place !== 'left-out';
    const { answers: classAnswers, references } = merge.evidence[position];
    const automatic = looksAutomatic({
      answers: isWholeClass ? classAnswers : incomingAnswers.map((answer) => ({ ...answer, ...lmsAnswerOf(answer) })),
      isWholeClass,
      references,
      statedKind: question.statedKind,
      maximum,
      wasAutomatic: Boolean(before?.automatic),
    });
    const details: QuizQuestionDetails = {
      label: keepMasks(before?.label, preferred.label),
      text: keepMasks(before?.text, preferred.text || (other?.text ?? '')),
      points: before?.pointsTyped ? before.points : (maximum ?? preferred.points ?? other?.points ?? null),
      counted: before?.counted ?? (mayCount || null),
      automatic: incomingAnswers.length > 0 ? automatic : Boolean(before?.automatic),
      declined: !(keepsScores ?? !before?.declined),
    };

    const held = new Map<number | null, LmsAnswer>(before?.answers.map((answer) => [answer.studentId, answer]));
    const answers = (details.counted === null ? [] : incomingAnswers).flatMap((incoming) => {
      const { student } = incoming;
      const next = redrawn.has(incoming)
        ? redrawn.get(incoming)
        : lmsAnswerAfter(held.get(studentIds[student]), incoming, changesOf.get(student));
      if (next) held.delete(studentIds[student]);
      return next ? { ...next, student } : [];
    });
    return {
      ...details,
      id: before?.id ?? null,
      questionId,
      supersedes: own && leftOutBefore ? leftOutBefore.id : null,
      answers,
      ...countKnown(details, [...held.values(), ...answers]),
    };
  });
}
