// Turns the students' results into a column for each question, and so decides who counts in a question's figures.
import type { AnswerStatus } from '../../answers/types';
import type { Mark } from '../../grading/types';
import type { StudentResult } from '../export/results';
import type { MarkBook } from '../export/types';
import { isEvidence } from '../mastery/interactions';
import { awaitsMark, verdictFor } from '../points';
import type { ClassAnswer, ClassQuestion } from '../types';
import type { PointsEntry } from './enough';

export interface Response extends PointsEntry {
  studentId: number;
  /** Null while there are no points. */
  verdict: Mark | 'blank' | null;
  /** A blank has none, and nor has a left-out question. */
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

/** A student who missed a question has a total only if the teacher counts what was missed as 0. It is then a blank. */
const isMissedAsZero = ({ total }: StudentResult, status: AnswerStatus, points: number | null): boolean =>
  status === 'absent' && points === null && total !== null;

const blankOf = ({ student }: StudentResult): Response => ({
  studentId: student.id,
  points: 0,
  isWaiting: false,
  isBlank: true,
  verdict: 'blank',
});

/** To the assignment's question at `place`. Empty if the student is in none of its figures. */
export function responseOf(result: StudentResult, place: number): Response[] {
  const { question, answer, points, verdict } = result.answers[place];
  if (answer.status === 'not-asked' || !isEvidence(question, answer)) return [];
  if ((answer.status === 'blank' && points === 0) || isMissedAsZero(result, answer.status, points))
    return [blankOf(result)];
  const isWaiting = awaitsMark(question, answer);
  return points === null && !isWaiting ? [] : [{ studentId: result.student.id, points, isWaiting, verdict, answer }];
}

function leftOutResponseOf(result: StudentResult, place: number): Response[] {
  const { question, status, points, excused } = result.leftOut[place];
  if (excused || status === 'not-asked') return [];
  if ((status === 'blank' && points === 0) || isMissedAsZero(result, status, points)) return [blankOf(result)];
  if (status === 'absent' && points === null) return [];
  const verdict = points !== null && question.points ? verdictFor(points, question.points) : null;
  return [{ studentId: result.student.id, points, isWaiting: points === null, verdict }];
}

/** `results` are some of the book's. A voided question has no responses. */
export function itemsOf({ assignment, leftOut }: MarkBook, results: readonly StudentResult[]): Item[] {
  return [
    ...assignment.questions.map((question, place) => ({
      question,
      title: `Q${place + 1}`,
      text: question.text || question.label,
      outOf: question.points,
      responses: results.flatMap((result) => responseOf(result, place)),
    })),
    ...leftOut
      .filter(({ counted }) => counted)
      .map((question, place) => ({
        title: 'Left out',
        text: question.text || question.label,
        outOf: question.points,
        responses: results.flatMap((result) => leftOutResponseOf(result, place)),
      })),
  ];
}
