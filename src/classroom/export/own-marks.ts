// Turns a class's marks into marked answers to train a grader on.
import type { MarkedAnswer } from '../../grading/types';
import { isClosed } from '../closed';
import { scoreOf } from '../points';
import type { ClassRecord } from '../types';

/**
 * Accepted suggestions are left out, since they would only teach a grader its own output. So are confirmed
 * rulings, closed and voided questions, and questions that have no reference.
 */
export function ownMarksOf({ assignments }: ClassRecord): (MarkedAnswer & { studentId: number })[] {
  return assignments.flatMap(({ questions, answers }) =>
    questions
      .filter((asked) => asked.references.length > 0 && !isClosed(asked) && !asked.voided)
      .flatMap((asked) => {
        const question = { id: String(asked.id), text: asked.text, references: asked.references };
        return answers.flatMap((answer) => {
          const { questionId, studentId, status, text, given } = answer;
          if (questionId !== asked.id || status !== 'answered') return [];
          if (given?.origin === 'accepted' || given?.origin === 'rule') return [];
          // A half-right answer is half right to a grader, whatever it earns here.
          const { verdict } = scoreOf({ ...asked, rightOrWrong: false }, answer);
          return verdict ? { question, text, mark: verdict, domain: '', studentId } : [];
        });
      }),
  );
}
