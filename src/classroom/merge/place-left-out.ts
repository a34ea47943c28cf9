// Keeps a question out of the assignment when its file comes again, once it has been left out or deleted.
import type { Submissions, SubmittedQuestion } from '../../answers/types';
import type { QuizQuestion } from '../lms-points';
import { isSameText } from './compare-texts';
import { compareQuestions, hasSameWording, placeQuestions } from './place-questions';
import type { Destination, MergeChoices, QuestionPlace, StudentIds } from './types';

export interface Placement {
  place: QuestionPlace;
  /** The stored question that it is, even if this file's answers to it are left out. */
  questionId: number | null;
  /** Its record, if an earlier import left it out or the teacher deleted it. */
  leftOutBefore: QuizQuestion | undefined;
}

export function placeWithLeftOut(
  { assignment, quiz }: Destination,
  submissions: Submissions,
  studentIds: StudentIds,
  chosen: MergeChoices['questions'] = {},
): Placement[] {
  const unclaimed = new Set(quiz.filter(({ questionId }) => questionId === null));
  const claim = (fits: (question: QuizQuestion) => boolean | null): QuizQuestion | undefined => {
    const found = [...unclaimed].find(fits);
    if (found) unclaimed.delete(found);
    return found;
  };
  const hasLabel = (question: SubmittedQuestion, other: { label: string; text: string }): boolean =>
    isSameText(other.label, question.label) && hasSameWording(question, other) !== false;

  // Left-out questions are found by label first, or a stored question of the same wording would take its answers.
  const byLabel = submissions.questions.map((question) =>
    assignment?.questions.some((stored) => hasLabel(question, stored))
      ? undefined
      : claim((other) => hasLabel(question, other)),
  );
  const settled = byLabel.flatMap((leftOutBefore, position): [number, QuestionPlace][] => {
    const choice = chosen[position];
    if (choice !== undefined && choice !== 'left-out') return [[position, choice]];
    return leftOutBefore ? [[position, 'new']] : [];
  });
  const comparisons = assignment ? compareQuestions(assignment, submissions, studentIds) : [];
  const places = placeQuestions(assignment, submissions, comparisons, Object.fromEntries(settled));
  const leftOutBefore = submissions.questions.map((question, position) =>
    places[position] === 'new'
      ? (byLabel[position] ?? claim((other) => hasSameWording(question, other)))
      : byLabel[position],
  );
  // A file of nothing but such questions can only be meant to bring them back.
  const placeOfLeftOut = leftOutBefore.every(Boolean) ? 'new' : 'left-out';
  return places.map((place, position) => ({
    place: chosen[position] ?? (leftOutBefore[position] ? placeOfLeftOut : place),
    questionId: typeof place === 'number' ? place : null,
    leftOutBefore: leftOutBefore[position],
  }));
}
