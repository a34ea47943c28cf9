import type { MarkedAnswer } from '../../grading/types';
import type { ClassRecord } from '../types';

/**
 * What a grader can learn from a class. Accepted marks are left out, since they would only teach it its own
 * suggestions, and so are questions that have no reference.
 */
export function ownMarksOf({ assignments }: ClassRecord): (MarkedAnswer & { studentId: number })[] {
  return assignments.flatMap(({ questions, answers }) =>
    questions
      .filter(({ references }) => references.length > 0)
      .flatMap(({ id, text, references }) => {
        const question = { id: String(id), text, references };
        return answers.flatMap(({ questionId, studentId, status, text, given }) =>
          questionId === id && status === 'answered' && given && given.origin !== 'accepted'
            ? { question, text, mark: given.mark, domain: '', studentId }
            : [],
        );
      }),
  );
}
