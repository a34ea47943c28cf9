import type { Submissions } from '../../answers/types';
import type { AssignmentRecord } from '../types';
import { likenessIn, placeQuestions } from './place-questions';
import type { PlannedStudent } from './types';

/** Any name in another script is in doubt, so a doubt says little about whether this is the class. */
const DOUBT_WEIGHT = 0.25;

/** The share of the files' students who are in the class. */
export function shareKnown(students: readonly PlannedStudent[]): number {
  return (
    students.reduce((sum, { id, doubt }) => sum + (id !== null ? 1 : doubt ? DOUBT_WEIGHT : 0), 0) / students.length
  );
}

/**
 * The share of the files' questions that are this assignment's. Labels such as "Q1" come back every week, and so may
 * the wording, so the students' answers decide wherever there are some to compare.
 */
export function shareImported(
  assignment: AssignmentRecord,
  submissions: Submissions,
  studentIds: readonly (number | null)[],
): number {
  const likeness = likenessIn(assignment, submissions, studentIds);
  const oneIsTable = submissions.answers.length === 0 || assignment.answers.every(({ status }) => status === 'absent');
  const found = placeQuestions(assignment, submissions, studentIds).filter((place, position) => {
    const stored = assignment.questions.find(({ id }) => id === place);
    if (!stored) return false;
    const { answers, wording } = likeness(position, stored);
    return answers ?? wording ?? oneIsTable;
  });
  return found.length / submissions.questions.length;
}

/** Whether files that were dropped on an assignment could be meant for it, and are not plainly the next one. */
export function couldJoin(
  assignment: AssignmentRecord,
  submissions: Submissions,
  studentIds: readonly (number | null)[],
): boolean {
  const { questions, answers } = submissions;
  if (answers.length === 0 || assignment.answers.every(({ status }) => status === 'absent')) return true;
  // Moodle gives a worksheet for each question, without its text.
  if (questions.length === 1 && !questions[0].text) return true;
  const likeness = likenessIn(assignment, submissions, studentIds);
  return placeQuestions(assignment, submissions, studentIds).some((place, position) => {
    const stored = assignment.questions.find(({ id }) => id === place);
    return stored && likeness(position, stored).answers !== false;
  });
}
