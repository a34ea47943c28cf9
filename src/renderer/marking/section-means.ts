import type { Student } from '../../api/types';
import { sumPoints } from '../../classroom/points';
import { isInSection, sectionGroups } from '../../classroom/sections';
import { type Answer, lacksMark } from './sheet.svelte';

export interface SectionMean {
  section: string;
  /** Null until the section is marked, since the answers that are marked first are not typical of it. */
  mean: number | null;
}

/** Of the points on one question. A blank counts as 0. Absent and excused students do not count. */
export function sectionMeans(
  students: readonly Pick<Student, 'id' | 'section'>[],
  answers: readonly Answer[],
): SectionMean[] {
  return sectionGroups(students).flatMap((section) => {
    const ids = new Set(students.filter((student) => isInSection(student, section)).map(({ id }) => id));
    const own = answers.filter(({ studentId, excused }) => ids.has(studentId) && !excused);
    if (own.some(lacksMark)) return { section, mean: null };
    const points = own.flatMap(({ marking }) => marking.score.points ?? []);
    return points.length > 0 ? { section, mean: sumPoints(points) / points.length } : [];
  });
}
