// Decides which sections a student is in once the files are imported.
import { joinSections, sectionKey, splitAtAnd } from '../../answers/students/section-names';
import { sectionMeantBy } from '../../answers/students/sections';
import type { SubmittedStudent } from '../../answers/types';
import { sectionsIn, sectionsOf, withFormerSections } from '../sections';
import type { SectionRename, Student, StudentSections } from '../types';

/** The files' students, with their sections under the names that the class has for them. */
export function underClassNames(
  incoming: readonly SubmittedStudent[],
  stored: readonly Student[],
  renames: readonly SectionRename[],
): SubmittedStudent[] {
  const current = sectionsIn(stored);
  const known = [...new Set([...renames.map(({ from }) => from), ...current])];
  const keys = new Set(known.map(sectionKey));
  const isSection = (name: string): boolean => keys.has(sectionKey(name));
  function renamed({ section, sectionSource }: SubmittedStudent): string | undefined {
    const names = sectionsOf({ section }).flatMap((name) => (isSection(name) ? name : splitAtAnd(name, isSection)));
    return joinSections(
      names.map((name) => {
        const meant =
          sectionMeantBy(name, known, sectionSource) ?? sectionMeantBy(name, current, sectionSource) ?? name;
        return renames.find(({ from }) => from === meant)?.section ?? meant;
      }),
    );
  }
  const names = new Map<string, string | undefined>();
  return incoming.map((student) => {
    const key = `${student.sectionSource} ${student.section}`;
    if (!names.has(key)) names.set(key, renamed(student));
    return { ...student, section: names.get(key) };
  });
}

/** For matching: files may go on listing a student under a section that she has left. */
export const inAllSectionsSoFar = (student: Student): Student => ({
  ...student,
  section: student.section && joinSections([...sectionsOf(student), ...(student.formerSections ?? [])]),
});

export interface SectionEvidence {
  /** When the files' work was done. Null for a roster, which is taken to be up to date. */
  date: number | null;
  /** Whether the files name any section that the class has. If not, they may divide it in another way, as into teams. */
  namesKnownSection: boolean;
}

function follows(student: Student, listed: SubmittedStudent, { date, namesKnownSection }: SectionEvidence): boolean {
  if (student.sectionEdited) return false;
  if (!student.section) return true;
  if (listed.sectionSource === 'typed' || (listed.sectionSource !== 'lms' && !namesKnownSection)) return false;
  const soFar = sectionsOf(inAllSectionsSoFar(student));
  const isFromBeforeTheMove = date !== null && date <= (student.movedAt ?? -Infinity);
  return !(isFromBeforeTheMove && sectionsOf(listed).every((section) => soFar.includes(section)));
}

/** Fills a gap and follows a move, but never undoes what the teacher set. */
export function sectionsAfter(student: Student, listed: SubmittedStudent, evidence: SectionEvidence): StudentSections {
  const { section, sectionEdited, formerSections, movedAt } = student;
  const before = { section, sectionEdited, formerSections, movedAt };
  if (!listed.section || listed.section === section) return before;
  if (follows(student, listed, evidence)) {
    const moved = { ...before, section: listed.section, movedAt: section ? (evidence.date ?? Date.now()) : undefined };
    return withFormerSections(moved, sectionsOf(student));
  }
  return withFormerSections(before, sectionsOf(listed));
}
