// A retake has none of the stored answers, so other signs must tell it from the next quiz.
import type { Submissions } from '../../answers/types';
import type { AssignmentRecord } from '../types';
import { assignmentName, withoutSections } from './assignment-defaults';

/** Of those who sat the quiz. More than this, and the class is sitting it again as a new piece of work. */
const LARGEST_RETAKE_FRACTION = 2 / 3;
const RETAKE_WORDS = /\b(?:re ?takes?|re ?sits?|re ?tests?|redo|make ?ups?|second attempts?)\b/gi;

const lettersOf = (title: string, submissions: Submissions): string =>
  withoutSections(title, submissions)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export function isFromFewStudents({ answers }: AssignmentRecord, submissions: Submissions): boolean {
  const storedStudents = new Set(answers.flatMap(({ status, studentId }) => (status === 'absent' ? [] : studentId)));
  const incomingStudents = new Set(
    submissions.answers.flatMap(({ status, student }) => (status === 'absent' ? [] : student)),
  );
  return incomingStudents.size > 0 && incomingStudents.size <= storedStudents.size * LARGEST_RETAKE_FRACTION;
}

/** "Quiz 3 retakes.csv", where the assignment is "Quiz 3". */
export function isNamedAsRetake({ name }: AssignmentRecord, submissions: Submissions): boolean {
  const fileName = assignmentName(submissions);
  const rest = fileName.replace(RETAKE_WORDS, '');
  return rest !== fileName && lettersOf(rest, submissions) === lettersOf(name, submissions);
}

/** An LMS names its export after the quiz, and a new assignment is named after the export. */
export const hasTitleOf = ({ name }: AssignmentRecord, submissions: Submissions): boolean =>
  Boolean(submissions.traits.isLmsQuiz) &&
  lettersOf(assignmentName(submissions), submissions) === lettersOf(name, submissions);
