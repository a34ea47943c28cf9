// Plans what is kept of the quiz as the LMS has it: every question's worth, and each student's points on it.
import type { Submissions, SubmittedAnswer } from '../../answers/types';
import { groupBy } from '../../common/group-by';
import { leftOutPoints, type LmsAnswer, type QuizQuestion, type QuizQuestionDetails } from '../lms-points';
import { comparable } from './overlap';
import type { Placement } from './place-left-out';
import { isLater } from './plan-answers';
import type { PlannedQuizQuestion, TextChange } from './types';

/** The formats whose questions make one total in a gradebook. A Moodle worksheet has a total to itself. */
const LMS_QUIZ = /^(?:Canvas|Moodle quiz|Blackboard|Brightspace)(?! gradebook)/;
const WORKSHEET = /worksheet/;
const LONGEST_CLOSED_ANSWER = 20;

interface Merging {
  stored: readonly QuizQuestion[];
  submissions: Submissions;
  studentIds: readonly (number | null)[];
  placements: readonly Placement[];
  changes: readonly TextChange[];
}

/**
 * Some answers have earned points, and most are brief or repeated, as choices and numbers are. Points on essays show
 * only that the teacher has begun to mark them in the LMS.
 */
function looksAutomatic(answers: readonly SubmittedAnswer[]): boolean {
  const written = answers.filter(({ status }) => status === 'answered');
  const closed = [...groupBy(written, ({ text }) => comparable(text))].flatMap(([text, alike]) =>
    alike.length > 1 || (text.length <= LONGEST_CLOSED_ANSWER && text.split(' ').length <= 2) ? alike : [],
  );
  return closed.length > written.length / 2 && written.some(({ lmsPoints }) => lmsPoints);
}

/** The points follow the attempt whose answers the assignment holds, so that a total does not mix two attempts. */
function nextAnswer(
  stored: LmsAnswer | undefined,
  { status, lmsPoints, submittedAt }: SubmittedAnswer,
  changes: readonly TextChange[] = [],
): LmsAnswer | null {
  const incoming = { status, points: lmsPoints ?? null, typed: null, submittedAt };
  if (!stored) return incoming;
  const bothTimed = stored.submittedAt !== null && submittedAt !== null;
  const sameAttempt = bothTimed ? stored.submittedAt === submittedAt : changes.length === 0;
  if (sameAttempt) {
    const points = incoming.points ?? (status === stored.status ? stored.points : null);
    return { status, points, typed: stored.typed, submittedAt: submittedAt ?? stored.submittedAt };
  }
  const follows = changes.length > 0 ? changes.some(({ replace }) => replace) : isLater(incoming, stored);
  return follows ? incoming : null;
}

/** How many students' points are known, and how many are not, once the files are in. */
function countKnown(question: QuizQuestionDetails, answers: readonly LmsAnswer[]): { known: number; unknown: number } {
  const asked = answers.filter(({ status }) => status !== 'not-asked');
  const known = asked.filter((answer) => leftOutPoints(question, answer) !== null).length;
  return { known, unknown: asked.length - known };
}

export function planQuiz({ stored, submissions, studentIds, placements, changes }: Merging): PlannedQuizQuestion[] {
  const formats = submissions.files.map(({ format }) => format);
  const handedIn = submissions.answers.filter(({ status }) => status !== 'absent');
  const answersTo = groupBy(handedIn, ({ question }) => question);
  const changesOf = groupBy(changes, ({ student }) => student);

  return placements.map(({ place, questionId, earlier }, position) => {
    const { label, text, points } = submissions.questions[position];
    const own = stored.find((question) => questionId !== null && question.questionId === questionId);
    const before = own ?? earlier;
    const arriving = answersTo.get(position) ?? [];

    const isLeftOut = place === 'left-out' && questionId === null;
    const scored = arriving.some(({ lmsPoints }) => lmsPoints !== undefined);
    const fromQuiz = formats.some((format) => LMS_QUIZ.test(format));
    const mayCount =
      arriving.length > 0 && (fromQuiz || ((scored || isLeftOut) && !formats.some((format) => WORKSHEET.test(format))));
    // A table of questions does not say what the LMS makes a question worth.
    const isFromLms = arriving.length > 0 || !before;
    const details: QuizQuestionDetails = {
      label: isFromLms ? label : before.label,
      text: (isFromLms && text) || (before?.text ?? ''),
      points: (isFromLms ? points : null) ?? before?.points ?? points,
      counted: before?.counted ?? (mayCount || null),
      automatic: Boolean(before?.automatic) || looksAutomatic(arriving),
    };

    const held = new Map<number | null, LmsAnswer>(before?.answers.map((answer) => [answer.studentId, answer]));
    const answers = (details.counted === null ? [] : arriving).flatMap((incoming) => {
      const { student } = incoming;
      const next = nextAnswer(held.get(studentIds[student]), incoming, changesOf.get(student));
      if (next) held.delete(studentIds[student]);
      return next ? { ...next, student } : [];
    });
    return {
      ...details,
      id: before?.id ?? null,
      questionId,
      supersedes: own && earlier ? earlier.id : null,
      answers,
      ...countKnown(details, [...held.values(), ...answers]),
    };
  });
}
