import type { Submissions } from '../../answers/types';
import type { AssignmentRecord, ClassQuestion } from '../types';
import { isGeneric } from './generic-wording';
import { hasLastingIds } from './lms-formats';
import { likenessIn, placeQuestions, type QuestionLikeness } from './place-questions';
import { hasTitleOf, isNamedAsRetake } from './retakes';
import type { PlannedStudent } from './types';

/** Any name in another script is in doubt, so a doubt says little about whether this is the class. */
const DOUBT_WEIGHT = 0.25;

/** The share of the files' students who are in the class. */
export function shareKnown(students: readonly PlannedStudent[]): number {
  return (
    students.reduce((sum, { id, doubt }) => sum + (id !== null ? 1 : doubt ? DOUBT_WEIGHT : 0), 0) / students.length
  );
}

/** How much of the files and the assignment is the same questions, by the sign that `fits` looks for. */
function shareFitting(
  assignment: AssignmentRecord,
  submissions: Submissions,
  studentIds: readonly (number | null)[],
  fits: (likeness: QuestionLikeness, stored: ClassQuestion) => boolean,
): number {
  const likeness = likenessIn(assignment, submissions, studentIds);
  const found = placeQuestions(assignment, submissions, studentIds).filter((place, position) => {
    const stored = assignment.questions.find(({ id }) => id === place);
    return stored && fits(likeness(position, stored), stored);
  }).length;
  // Most of a quiz may have been left out of the assignment.
  const ofStored = found / assignment.questions.length;
  return Math.max(found / submissions.questions.length, ofStored > 0.5 ? ofStored : 0);
}

/**
 * How much of the files has been imported here before. Labels such as "Q1" come back every week, and so may the wording,
 * so the students' answers decide wherever there are some to compare.
 */
export function shareImported(
  assignment: AssignmentRecord,
  submissions: Submissions,
  studentIds: readonly (number | null)[],
): number {
  const oneIsTable = submissions.answers.length === 0 || assignment.answers.every(({ status }) => status === 'absent');
  return shareFitting(
    assignment,
    submissions,
    studentIds,
    ({ answers, wording }, { text }) => answers ?? (wording && isGeneric(text) ? null : wording) ?? oneIsTable,
  );
}

/** Whether the files are new attempts at this assignment's questions. */
export function isRetakeOf(
  assignment: AssignmentRecord,
  submissions: Submissions,
  studentIds: readonly (number | null)[],
): boolean {
  const named = isNamedAsRetake(assignment, submissions);
  const lastingIds = hasLastingIds(submissions);
  const titled = hasTitleOf(assignment, submissions);
  const fitting = shareFitting(assignment, submissions, studentIds, ({ label, wording, few }, { text }) => {
    if (wording && !isGeneric(text)) return few || named || (lastingIds ? label : titled);
    return named && wording !== false;
  });
  return fitting > 0.5;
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
  const share = (fits: (likeness: QuestionLikeness) => boolean): number =>
    shareFitting(assignment, submissions, studentIds, fits);
  if (share(({ answers }) => answers !== false) > 0 || isRetakeOf(assignment, submissions, studentIds)) return true;
  // Here even bare headings will do for retakes, if they are just the same ones.
  return (
    questions.length === assignment.questions.length &&
    share(({ label, wording, few }) => label && wording !== false && few) === 1
  );
}
