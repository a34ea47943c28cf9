// What stands for the students in a copy of a class that models are trained on, and that can be saved with them.
import { displayNames } from '../../answers/students/roster';
import { sha256Of } from '../../common/hash';
import type { Student } from '../types';
import { withMasks } from './masks';
import type { NameFinder } from './name-finder';

/**
 * The same in every copy, so that a student who is deleted is found in its runs and studies too. Only a workspace that
 * has the class can tell whose it is, since a class's id is random.
 */
export const codeOf = (classId: string, studentId: number): string =>
  `s-${sha256Of(`${classId} ${studentId}`).slice(0, 10)}`;

export function namesByCode(classId: string, students: Student[]): Map<string, string> {
  const names = displayNames(students);
  return new Map(students.map(({ id }, place) => [codeOf(classId, id), names[place]]));
}

/** Other people's names stay, since they may be what the question is about. */
export function withoutStudentNames(finder: NameFinder, text: string): string {
  const likely = finder.mentionsOf(() => true, text).filter(({ isLikely }) => isLikely);
  return withMasks(text, likely);
}
