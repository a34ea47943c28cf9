// The sections of a class, and who is in each. Screens import this too.
import type { Student } from './types';

type Member = Pick<Student, 'section'>;

/** A section's name, or `NO_SECTION`. Undefined stands for all sections. */
export type SectionFilter = string | undefined;

/** Chooses the students who are in no section. */
export const NO_SECTION = '';

const { compare } = new Intl.Collator('en', { numeric: true });

/** Each name once, with "9B" before "10A". */
export const inNaturalOrder = (names: readonly string[]): string[] => [...new Set(names)].sort(compare);

/** A student may be in several. */
export const sectionsOf = ({ section }: Member): string[] => (section ? section.split(', ') : []);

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

export const sectionLabel = (section: string): string => section || 'No section';
