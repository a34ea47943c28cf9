// Turns the students' results into a column for each question, and so decides who counts in a question's figures.
import type { Mark } from '../../grading/types';
import type { AnswerResult, LeftOutResult, StudentResult } from '../export/results';
import type { MarkBook } from '../export/types';
import { isEvidence } from '../mastery/interactions';
import { awaitsMark, verdictFor } from '../points';
import type { ClassAnswer, ClassQuestion } from '../types';
import type { PointsEntry } from './enough';

export interface Response extends PointsEntry {
  studentId: number;
  /** Null while there are no points. */
  verdict: Mark | 'blank' | null;
  /** A left-out question has none. */
  answer?: ClassAnswer;
}

/** A question of the assignment, or one that was left out of it and counts in the total. */
export interface Item {
  question?: ClassQuestion;
  title: string;
  text: string;
  outOf: number | null;
  /** Of the students who have points on it, or an answer that waits for a mark. */
  responses: Response[];
}

/** Empty if the answer is in none of its question's figures. */
export function responseOf({ question, answer, points, verdict }: AnswerResult): Response[] {
  const isWaiting = awaitsMark(question, answer);
  if (answer.status === 'not-asked' || !isEvidence(question, answer) || (points === null && !isWaiting)) return [];
  const isBlank = answer.status === 'blank' && points === 0;
  return [{ studentId: answer.studentId, points, isWaiting, isBlank, verdict: isBlank ? 'blank' : verdict, answer }];
}

function leftOutResponseOf(studentId: number, { question, status, points, excused }: LeftOutResult): Response[] {
  if (excused || status === 'not-asked' || (status === 'absent' && points === null)) return [];
  const isBlank = status === 'blank' && points === 0;
  const verdict = points !== null && question.points ? verdictFor(points, question.points) : null;
  return [{ studentId, points, isWaiting: points === null, isBlank, verdict: isBlank ? 'blank' : verdict }];
}

/** `results` are some of the book's. A voided question has no responses. */
export function itemsOf({ assignment, leftOut }: MarkBook, results: readonly StudentResult[]): Item[] {
  return [
    ...assignment.questions.map((question, place) => ({
      question,
      title: `Q${place + 1}`,
      text: question.text || question.label,
      outOf: question.points,
      responses: results.flatMap(({ answers }) => responseOf(answers[place])),
    })),
    ...leftOut
      .filter(({ counted }) => counted)
      .map((question, place) => ({
        title: 'Left out',
        text: question.text || question.label,
        outOf: question.points,
        responses: results.flatMap(({ student, leftOut }) => leftOutResponseOf(student.id, leftOut[place])),
      })),
  ];
}
