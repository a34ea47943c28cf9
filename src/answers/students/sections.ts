// Which sections the files put each student in.
import type { Attempt } from '../format';

/** Each student's section, by position. A later row comes before an earlier one. */
export function sectionsByStudent(owners: Map<Attempt, number>): Map<number, string> {
  return new Map([...owners].flatMap(([{ section }, student]) => (section ? [[student, section] as const] : [])));
}
