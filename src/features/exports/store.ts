import { sectionMeantBy } from '../../answers/students/sections';
import type { SentRecord } from '../../classroom/export/changes';
import type { MarkBook } from '../../classroom/export/types';
import { sectionsIn } from '../../classroom/sections';
import type { AssignmentRecord, SchoolClass, Student } from '../../classroom/types';
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import type { Workspace } from '../../workspace/workspace';
import { classImportsIn } from '../classes/import-store';
import { classesIn } from '../classes/store';
import { studentPoliciesIn } from '../classes/student-policies';
import { preferencesIn } from '../preferences/store';
import { overallCommentsIn } from './overall-comments';
import { regradesIn } from './regrades';
import { sentResultsIn } from './sent-results';
import type { MarkBookChoice } from './types';

/** The assignment must have the answers of these students. */
export function markBookOf(workspace: Workspace, assignment: AssignmentRecord, students: Student[]): MarkBook {
  return {
    className: classesIn(workspace).own(assignment.classId).name,
    students,
    assignment,
    leftOut: classImportsIn(workspace).quizzes.leftOutOf(assignment.id),
    policies: studentPoliciesIn(workspace).of(assignment.id),
    overallComments: overallCommentsIn(workspace).of(assignment.id),
    lead: preferencesIn(workspace).get().ownName,
    missedAsZero: false,
  };
}

export function readMarkBook(workspace: Workspace, choice: MarkBookChoice): MarkBook {
  const { assignmentId, missedAsZero = false, section, studentIds } = choice;
  const classes = classesIn(workspace);
  const assignment = classes.assignmentRecord(assignmentId);
  return {
    ...markBookOf(workspace, assignment, classes.students(assignment.classId)),
    missedAsZero,
    section,
    studentIds,
  };
}

/** What one student, or everyone, was sent, and the reasons for changes. */
export const readSentRecord = (workspace: Workspace, assignmentId: string, studentId?: number): SentRecord => ({
  rows: sentResultsIn(workspace).of(assignmentId, studentId),
  firstSendings: sentResultsIn(workspace).firstSendings(assignmentId),
  regrades: regradesIn(workspace).of(assignmentId, studentId),
});

/** Letter case counts only where it tells two classes apart. Classes that share a name are found by their ids. */
function findClass(classes: SchoolClass[], wanted: string): SchoolClass {
  const exact = classes.filter(({ id, name }) => wanted === name || wanted === id);
  const isLike = ({ name }: SchoolClass): boolean => name.localeCompare(wanted, 'en', { sensitivity: 'accent' }) === 0;
  const found = exact.length > 0 ? exact : classes.filter(isLike);
  if (found.length === 1) return found[0];
  if (found.length > 1) {
    const ids = found.map(({ id }) => id).join(', ');
    throw new Refusal(
      `${found.length} classes are called "${wanted}". Rename one, or give its id. Oldest first: ${ids}.`,
    );
  }
  const names = classes.map(({ name }) => name);
  throw new Refusal(`No class is called "${wanted}". The workspace has ${someOf(names, 20) || 'no classes'}.`);
}

/** Every assignment of one class, or of all of them, oldest first. */
export function readMarkBooks(workspace: Workspace, className?: string): MarkBook[] {
  const classes = classesIn(workspace);
  // The app may be importing or deleting meanwhile.
  return workspace.database.readConsistently(() => {
    const all = classes.list().toReversed();
    return (className === undefined ? all : [findClass(all, className)])
      .flatMap(({ id }) => classes.assignments(id))
      .map(({ id }) => readMarkBook(workspace, { assignmentId: id }));
  });
}

/** The books for one section's students alone. "9A" finds "Science 9A", unless it fits another too. */
export function forSection(books: MarkBook[], wanted: string): MarkBook[] {
  const sections = sectionsIn(books.flatMap(({ students }) => students));
  const section = sectionMeantBy(wanted, sections);
  if (section === undefined) {
    const known = sections.length > 0 ? `There are ${someOf(sections, 20)}` : 'No student with any work has a section';
    throw new Refusal(`No section is called "${wanted}". ${known}.`);
  }
  return books.map((book) => ({ ...book, section }));
}
