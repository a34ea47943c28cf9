// Keeps a question out of the assignment when its file comes again, once it has been left out or deleted.
import type { Submissions, SubmittedQuestion } from '../../answers/types';
import type { QuizQuestion } from '../lms-points';
import { isSameText } from './overlap';
import { placeQuestions, sameWording } from './place-questions';
import type { Destination, MergeChoices, QuestionPlace } from './types';

export interface Placement {
  place: QuestionPlace;
  /** The stored question that it is, even if this file's answers to it are left out. */
  questionId: number | null;
  /** The question that it is among those that were left out before. */
  earlier: QuizQuestion | undefined;
}

export function placeWithLeftOut(
  { assignment, quiz }: Destination,
  submissions: Submissions,
  studentIds: readonly (number | null)[],
  chosen: MergeChoices['questions'] = {},
): Placement[] {
  const unclaimed = new Set(quiz.filter(({ questionId }) => questionId === null));
  const claim = (fits: (question: QuizQuestion) => boolean | null): QuizQuestion | undefined => {
    const found = [...unclaimed].find(fits);
    if (found) unclaimed.delete(found);
    return found;
  };
  const hasLabel = (question: SubmittedQuestion, other: { label: string; text: string }): boolean =>
    isSameText(other.label, question.label) && sameWording(question, other) !== false;

  // By label first, or a stored question of the same wording would take its answers.
  const byLabel = submissions.questions.map((question) =>
    assignment?.questions.some((stored) => hasLabel(question, stored))
      ? undefined
      : claim((other) => hasLabel(question, other)),
  );
  const settled = byLabel.flatMap((earlier, position): [number, QuestionPlace][] => {
    const choice = chosen[position];
    if (choice !== undefined && choice !== 'left-out') return [[position, choice]];
    return earlier ? [[position, 'new']] : [];
  });
  const places = placeQuestions(assignment, submissions, studentIds, Object.fromEntries(settled));
  const earlier = submissions.questions.map((question, position) =>
    places[position] === 'new'
      ? (byLabel[position] ?? claim((other) => sameWording(question, other)))
      : byLabel[position],
  );
  // A file of nothing but such questions can only be meant to bring them back.
  const unlessChosen = earlier.every(Boolean) ? 'new' : 'left-out';
  return places.map((place, position) => ({
    place: chosen[position] ?? (earlier[position] ? unlessChosen : place),
    questionId: typeof place === 'number' ? place : null,
    earlier: earlier[position],
  }));
}
