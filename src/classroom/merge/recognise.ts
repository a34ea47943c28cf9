import type { Submissions } from '../formats/types';
import type { AssignmentRecord, Student } from '../types';
import { type Likeness, likenessIn } from './place-questions';
import { placeStudents } from './place-students';

/** Files such as "Q1, Q2" or "Response 1" look alike from week to week, so a label alone says nothing. */
const isSameWork = ({ label, wording, answers }: Likeness): boolean =>
  answers === null ? wording === true : answers && (label || wording !== false);

/** A table of questions has no answers to compare, and may be what gives the questions their text. */
const isSameQuestion = ({ label, wording }: Likeness): boolean => wording ?? label;

/** The share of the files' students who are, or may be, in the class. */
export function shareKnown(known: readonly Student[], { students }: Submissions): number {
  const placed = placeStudents(known, students);
  const score = placed.reduce((sum, { id, doubt }) => sum + (id !== null ? 1 : doubt ? 0.25 : 0), 0);
  return score / students.length;
}

/** The share of the files' questions that are this assignment's, and not just asked again in another week. */
export function shareImported(
  assignment: AssignmentRecord,
  submissions: Submissions,
  studentIds: readonly (number | null)[],
): number {
  const likeness = likenessIn(assignment, submissions, studentIds);
  const fits = submissions.answers.length > 0 ? isSameWork : isSameQuestion;
  const found = submissions.questions.filter((_, position) =>
    assignment.questions.some((stored) => fits(likeness(position, stored))),
  );
  return found.length / submissions.questions.length;
}
