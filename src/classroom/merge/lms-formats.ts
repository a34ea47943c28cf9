// What the format of the files says of their questions.
import type { Submissions } from '../../answers/types';

const hasFormat = ({ files }: Submissions, title: RegExp): boolean => files.some(({ format }) => title.test(format));

/** Its questions make one total in the LMS's gradebook. */
export const isFromLmsQuiz = (submissions: Submissions): boolean =>
  hasFormat(submissions, /^(?:Canvas|Moodle quiz|Blackboard|Brightspace)(?! gradebook)/);

/** Each has a grade to itself in Moodle. */
export const isFromWorksheets = (submissions: Submissions): boolean => hasFormat(submissions, /worksheet/);

/** The labels of a classic Canvas quiz are its questions' ids, which no other quiz has, not even a copy. */
export const hasLastingIds = (submissions: Submissions): boolean => hasFormat(submissions, /^Canvas quiz/);
