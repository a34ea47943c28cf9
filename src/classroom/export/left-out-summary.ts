// What the export screen shows and asks of the questions that were left out.
import { displayNames } from '../../answers/students/roster';
import { pointsFromLms } from '../lms-points';
import type { LeftOutSummary, MarkBook } from './types';

export function summariseLeftOut({ students, leftOut }: MarkBook): LeftOutSummary[] {
  const names = displayNames(students);
  const nameOf = new Map(students.map(({ id }, place) => [id, names[place]]));
  return leftOut.map((question) => {
    const asked = question.answers.filter(({ status }) => status !== 'not-asked');
    const open = asked.filter(
      (answer) => !answer.points && (answer.typed !== null || pointsFromLms(question, answer) === null),
    );
    return {
      id: question.id,
      title: question.text || question.label,
      points: question.points,
      counted: question.counted === true,
      fromLms: asked.length - open.length,
      open: open.map(({ studentId, points, typed }) => ({
        studentId,
        name: nameOf.get(studentId) as string,
        isZeroInLms: points === 0,
        typed,
      })),
    };
  });
}
