// A quiz as the LMS has it. Where a question is left out of the assignment, its points still belong in the total.
import type { AnswerStatus } from '../answers/types';

/** What the LMS holds for one student on one question. A student who was absent has no such record. */
export interface LmsAnswer {
  status: AnswerStatus;
  /** Null where the file gave none. */
  points: number | null;
  /** What the teacher gave in place of points that are not known. */
  typed: number | null;
  submittedAt: number | null;
}

export interface QuizQuestionDetails {
  label: string;
  text: string;
  /** What it is worth. Null until a file or the teacher says. */
  points: number | null;
  /** Whether it belongs in the total when it is left out. Null if it is marked nowhere but here. */
  counted: boolean | null;
  /** Whether the LMS has been seen to mark it by itself, so that a 0 is a mark. */
  automatic: boolean;
  /** Whether the teacher has said that its scores are not to become marks. */
  declined: boolean;
}

export interface QuizQuestion extends QuizQuestionDetails {
  id: number;
  /** The question of the assignment that it is. Null if it was left out, or has been deleted. */
  questionId: number | null;
  /** Whether the teacher said what it is worth, which no file then changes. */
  pointsTyped: boolean;
  answers: (LmsAnswer & { studentId: number })[];
}

/** Null if the file gave no points, or a 0 that may only mean "not marked yet", which is how Canvas writes that. */
export function pointsFromLms(
  question: QuizQuestionDetails,
  { status, points }: Pick<LmsAnswer, 'status' | 'points'>,
): number | null {
  if (status === 'blank' || question.points === 0) return points ?? 0;
  return points === 0 && !(question.automatic && status === 'answered') ? null : points;
}

/** The teacher's number stands until the LMS has given points of its own. */
export const leftOutPoints = (question: QuizQuestionDetails, answer: LmsAnswer): number | null =>
  answer.points || (answer.typed ?? pointsFromLms(question, answer));
