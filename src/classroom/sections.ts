// The sections of a class, and who is in each. Screens import this too.
import { inNaturalOrder, sectionKey, sectionsOf } from '../answers/students/section-names';
import { groupBy } from '../common/group-by';
import type { ClassAnswer, Student, StudentSections } from './types';

export { sectionsOf };

type Member = Pick<Student, 'section'>;

/** A section's name, or `NO_SECTION`. Undefined stands for all sections. */
export type SectionFilter = string | undefined;

/** Chooses the students who are in no section. */
export const NO_SECTION = '';

export const sectionsIn = (students: readonly Member[]): string[] => inNaturalOrder(students.flatMap(sectionsOf));

export function isInSection(student: Member, section: SectionFilter): boolean {
  if (section === undefined) return true;
  return section === NO_SECTION ? !student.section : sectionsOf(student).includes(section);
}

/** What to filter or compare by: the sections, then `NO_SECTION` if anyone has none. Empty if that divides nobody. */
export function sectionGroups(students: readonly Member[]): string[] {
  const groups = [...sectionsIn(students), ...(students.some(({ section }) => !section) ? [NO_SECTION] : [])];
  return groups.length > 1 ? groups : [];
}

/** The one of `sections` that the teacher means: "9a" is the "9A" that there is. */
export const sectionNamed = (sections: readonly string[], name: string): string | undefined =>
  sections.find((section) => sectionKey(section) === sectionKey(name));

export const sectionLabel = (section: string): string => section || 'No section';

export function withFormerSections<Own extends StudentSections>(student: Own, names: readonly string[]): Own {
  const current = sectionsOf(student);
  const former = [...(student.formerSections ?? []), ...names].filter((name) => name && !current.includes(name));
  return { ...student, formerSections: former.length > 0 ? inNaturalOrder(former) : undefined };
}

/**
 * The sections in which nobody handed in a piece of work that others did, and their students. They are not absent:
 * they have yet to sit it, or were never set it. One student alone says nothing about a section.
 */
export function notSitting<Own extends Member>(
  students: readonly Own[],
  handedIn: (student: Own) => boolean,
): { sections: string[]; students: Own[] } {
  if (!students.some(handedIn)) return { sections: [], students: [] };
  const places = students.flatMap((student) => sectionsOf(student).map((section) => ({ section, student })));
  const sections = [...groupBy(places, ({ section }) => section)]
    .filter(([, members]) => members.length > 1 && !members.some(({ student }) => handedIn(student)))
    .map(([section]) => section);
  return {
    sections: inNaturalOrder(sections),
    students: students.filter((student) => sections.some((section) => isInSection(student, section))),
  };
}

export function notSittingAssignment(
  students: readonly Student[],
  answers: readonly Pick<ClassAnswer, 'studentId' | 'status'>[],
): { sections: string[]; students: Student[] } {
  const handedIn = new Set(answers.filter(({ status }) => status !== 'absent').map(({ studentId }) => studentId));
  return notSitting(students, ({ id }) => handedIn.has(id));
}
