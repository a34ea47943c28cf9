// An export has only the questions that its own students drew. So a file of late work or retakes lacks some of a group's
// questions and may bring others, and nobody is absent from those.
import { newQuestion } from '../../answers/format';
import type { Submissions, SubmittedAnswer } from '../../answers/types';
import { groupBy } from '../../common/group-by';
import type { ClassAnswer } from '../types';
import type { Placement } from './place-left-out';
import type { Destination, StudentIds } from './types';

type StoredAnswer = Pick<ClassAnswer, 'studentId' | 'status' | 'submittedAt'>;

interface StoredQuestion {
  placement: Placement;
  label: string;
  answers: StoredAnswer[];
}

interface WithUndrawn {
  /** The files' contents, followed by the drawn questions that they lack, which their students were not asked. */
  submissions: Submissions;
  placements: Placement[];
  /** For each question, the ids of the students outside the files who sat the quiz without drawing it. */
  notAskedIds: number[][];
}

/** On paper, a question that a student was not asked is one that they were excused from. */
const isFromGroup = (answers: readonly { status: string }[]): boolean =>
  answers.some(({ status }) => status === 'not-asked') && !answers.some(({ status }) => status === 'paper');

function storedQuestions({ assignment, quiz }: Destination): StoredQuestion[] {
  const answersTo = groupBy(assignment?.answers ?? [], ({ questionId }) => questionId);
  const kept = (assignment?.questions ?? []).map(({ id, label }): StoredQuestion => {
    const placement = { place: id, questionId: id, leftOutBefore: undefined };
    return { placement, label, answers: answersTo.get(id) ?? [] };
  });
  const leftOut = quiz.flatMap((leftOutBefore): StoredQuestion[] => {
    const { questionId, label, answers } = leftOutBefore;
    return questionId === null ? [{ placement: { place: 'left-out', questionId, leftOutBefore }, label, answers }] : [];
  });
  return [...kept, ...leftOut];
}

const isSameQuestion = (a: Placement, b: Placement): boolean =>
  (a.questionId !== null && a.questionId === b.questionId) ||
  (a.leftOutBefore !== undefined && a.leftOutBefore === b.leftOutBefore);

export function withUndrawn(
  destination: Destination,
  submissions: Submissions,
  studentIds: StudentIds,
  placements: Placement[],
): WithUndrawn {
  const stored = storedQuestions(destination);
  const isInFiles = ({ placement }: StoredQuestion): boolean =>
    placements.some((each) => isSameQuestion(each, placement));
  const handedIn = submissions.answers.filter(({ status }) => status !== 'absent');
  const answersTo = groupBy(handedIn, ({ question }) => question);
  const shared = stored.filter(isInFiles);
  // Files of another part of the assignment, such as the next worksheet, say nothing of what was drawn.
  const isSameQuiz =
    !submissions.traits.isPointsSheet &&
    (shared.some(({ answers }) => isFromGroup(answers)) ||
      (shared.length > 0 && Boolean(submissions.traits.isLmsQuiz)));
  const lacking = isSameQuiz ? stored.filter((question) => isFromGroup(question.answers) && !isInFiles(question)) : [];

  const attempts = [...groupBy(handedIn, ({ student }) => student).values()].map(([first]) => first);
  const implied = lacking.flatMap(({ answers }, offset) => {
    const before = new Map<number | null, StoredAnswer>(answers.map((answer) => [answer.studentId, answer]));
    return attempts.flatMap(({ student, submittedAt }): SubmittedAnswer[] => {
      const isSameAttempt = submittedAt !== null && before.get(studentIds[student])?.submittedAt === submittedAt;
      return isSameAttempt
        ? []
        : [{ student, question: placements.length + offset, status: 'not-asked', text: '', submittedAt }];
    });
  });

  const inFiles = new Set(attempts.map(({ student }) => studentIds[student]));
  const storedAttempts = stored.flatMap(({ answers }) => answers.filter(({ status }) => status !== 'absent'));
  const outside = [...new Set(storedAttempts.map(({ studentId }) => studentId))].filter((id) => !inFiles.has(id));
  const all = [...placements, ...lacking.map(({ placement }) => placement)];
  return {
    submissions: {
      ...submissions,
      questions: [...submissions.questions, ...lacking.map(({ label }) => newQuestion(label))],
      answers: [...submissions.answers, ...implied],
    },
    placements: all,
    notAskedIds: all.map(({ questionId, leftOutBefore }, position) => {
      const isNew = questionId === null && !leftOutBefore;
      return isNew && isSameQuiz && (lacking.length > 0 || isFromGroup(answersTo.get(position) ?? [])) ? outside : [];
    }),
  };
}
