import type { Assignment, ClassAnswer, ClassRecord } from '../../classroom/types';

/** A class without its comments. Its answers are JSON, which reaches a worker many times as fast as objects do. */
export interface PackedClass {
  outline: Omit<ClassRecord, 'assignments'> & { assignments: Assignment[] };
  /** By the question's id. */
  answers: Record<number, string>;
}

export const unpackClass = ({ outline, answers }: PackedClass): ClassRecord => ({
  ...outline,
  assignments: outline.assignments.map((assignment) => ({
    ...assignment,
    answers: assignment.questions.flatMap(({ id }): ClassAnswer[] => JSON.parse(answers[id])),
    comments: [],
  })),
});
