// Turns a class's marks into marked answers to train a grader on.
import type { MarkedAnswer } from '../../grading/types';
import { isClosed } from '../closed';
import { scoreOf } from '../points';
import type { ClassRecord } from '../types';

/**
 * Accepted suggestions are left out, since they would only teach a grader its own output. So are confirmed
 * rulings, closed questions, and questions that have no reference.
 */
export function ownMarksOf({ assignments }: ClassRecord): (MarkedAnswer & { studentId: number })[] {
  return assignments.flatMap(({ questions, answers }) =>
    questions
      .filter((asked) => asked.references.length > 0 && !isClosed(asked))
      .flatMap((asked) => {
        const question = { id: String(asked.id), text: asked.text, references: asked.references };
        return answers.flatMap((answer) => {
          const { questionId, studentId, status, text, given } = answer;
          if (questionId !== asked.id || status !== 'answered') return [];
          if (given?.origin === 'accepted' || given?.origin === 'rule') return [];
          const { verdict } = scoreOf(asked, answer);
          return verdict ? { question, text, mark: verdict, domain: '', studentId } : [];
        });
      }),
  );
}
