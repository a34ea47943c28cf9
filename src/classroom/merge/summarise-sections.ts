// What an import's preview says of sections.
import type { Submissions } from '../../answers/types';
import { isInSection, notSitting, sectionsIn } from '../sections';
import type { Destination, PlannedStudent } from './types';

export interface ImportedSections {
  /** The sections that the files' students will be in. */
  sections: { name: string; students: number; isNew: boolean }[];
  /** The students whom the files move. `student` is a position in the files. */
  moves: { student: number; from: string; to: string }[];
  /** How many students of the class get a section, having had none. */
  filled: number;
  /** The sections that have not sat the assignment once the files are in, and how many students they have. */
  notSitting: { sections: string[]; students: number };
}

export function summariseSections(
  destination: Destination,
  planned: readonly PlannedStudent[],
  { answers }: Submissions,
): ImportedSections {
  const before = new Map(destination.students.map(({ id, section }) => [id, section]));
  const known = sectionsIn(destination.students);
  const incoming = planned.map(({ identity }) => identity);
  const changed = planned.flatMap(({ id, identity: { section: to } }, student) =>
    id !== null && to && to !== before.get(id) ? { student, from: before.get(id) ?? '', to } : [],
  );

  const isHandedIn = ({ status }: { status: string }): boolean => status !== 'absent';
  const satBefore = new Set(destination.assignment?.answers.filter(isHandedIn).map(({ studentId }) => studentId));
  const satNow = new Set(answers.filter(isHandedIn).map(({ student }) => student));
  const inFiles = new Set(planned.map(({ id }) => id));
  const everyone = [
    ...planned.map(({ id, identity: { section } }, at) => ({
      section,
      sat: satNow.has(at) || satBefore.has(id ?? -1),
    })),
    ...destination.students
      .filter(({ id }) => !inFiles.has(id))
      .map(({ id, section }) => ({ section, sat: satBefore.has(id) })),
  ];
  const { sections, students } = notSitting(everyone, ({ sat }) => sat);
  return {
    sections: sectionsIn(incoming).map((name) => ({
      name,
      students: incoming.filter((student) => isInSection(student, name)).length,
      isNew: !known.includes(name),
    })),
    moves: changed.filter(({ from }) => from),
    filled: changed.filter(({ from }) => !from).length,
    notSitting: { sections, students: students.length },
  };
}
