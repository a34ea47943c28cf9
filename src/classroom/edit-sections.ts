// The teacher's changes to a class's sections.
import { joinSections } from '../answers/students/section-names';
import { sectionMeantBy } from '../answers/students/sections';
import { Refusal } from '../common/refusal';
import { sectionNamed, sectionsIn, sectionsOf, withFormerSections } from './sections';
import type { SectionRename, Student } from './types';

/** The chosen students, in just these sections. */
export function withSectionsSet(students: Student[], ids: number[], names: string[]): Student[] {
  const known = sectionsIn(students);
  const section = joinSections(names.map((name) => sectionMeantBy(name, known) ?? sectionNamed(names, name) ?? name));
  const byId = new Map(students.map((student) => [student.id, student]));
  return ids.map((id) => {
    const student = byId.get(id);
    if (!student) throw new Refusal('That student is no longer in the class.');
    return withFormerSections({ ...student, section, sectionEdited: true }, sectionsOf(student));
  });
}

interface DividedClass {
  students: Student[];
  renames: SectionRename[];
}

/** An empty name removes the section. */
export function withSectionRenamed({ students, renames }: DividedClass, from: string, name: string): DividedClass {
  const sections = sectionsIn(students);
  if (!sections.includes(from)) throw new Refusal(`The class no longer has a section called "${from}".`);
  const others = sections.filter((section) => section !== from);
  const to = sectionNamed(others, name) ?? name;
  const renamed = (section: string): string => (section === from ? to : section);
  // After two sections have swapped names, what the files call `from` is already the other one.
  const isRenamedAlready = renames.some((rename) => rename.from === from);
  return {
    students: students.map(({ formerSections = [], ...student }) =>
      withFormerSections(
        { ...student, section: joinSections(sectionsOf(student).map(renamed)) },
        formerSections.map(renamed),
      ),
    ),
    renames: [
      ...renames.map((rename) => ({ ...rename, section: renamed(rename.section) })),
      ...(isRenamedAlready ? [] : [{ from, section: to }]),
    ],
  };
}
