import type { BackupContents } from '../../api/types';
import { countOf } from '../../common/wording';

/** "1 class, 3 assignments, 140 marks". */
export function summaryOf({ classes, packs, textbooks }: BackupContents): string {
  const assignments = classes.flatMap(({ assignments }) => assignments);
  const marks = assignments.reduce((sum, assignment) => sum + assignment.marks, 0);
  const ofClasses = [
    countOf(classes.length, 'class', 'classes'),
    countOf(assignments.length, 'assignment'),
    countOf(marks, 'mark'),
  ];
  const parts = classes.length > 0 ? ofClasses : [];
  if (packs.length > 0) parts.push(countOf(packs.length, 'marking pack'));
  if (textbooks.length > 0) parts.push(countOf(textbooks.length, 'textbook'));
  return parts.join(', ') || 'No classes or textbooks';
}

type Assignments = BackupContents['packs'];

function missingWork(others: Assignments, assignments: Assignments, kind: string): string[] {
  return assignments.flatMap(({ id, name, questions, marks }) => {
    const other = others.find((each) => each.id === id);
    if (!other) return [`${kind} “${name}” with ${countOf(marks, 'mark')}`];
    const more = { question: questions - other.questions, mark: marks - other.marks };
    const counts = Object.entries(more).flatMap(([noun, count]) => (count > 0 ? countOf(count, noun) : []));
    return counts.length > 0 ? [`${counts.join(' and ')} of “${name}”`] : [];
  });
}

/** What `work` has that `other` lacks, each with its kind. */
export function missingFrom(other: BackupContents, work: BackupContents): string[] {
  const inClasses = work.classes.flatMap(({ id, name, students, assignments }) => {
    const otherClass = other.classes.find((each) => each.id === id);
    if (!otherClass) return [`class “${name}”`];
    const ofStudents =
      students > otherClass.students ? [`${countOf(students - otherClass.students, 'student')} of “${name}”`] : [];
    return [...ofStudents, ...missingWork(otherClass.assignments, assignments, 'assignment')];
  });
  const books = work.textbooks.filter(({ id }) => !other.textbooks.some((each) => each.id === id));
  return [
    ...inClasses,
    ...missingWork(other.packs, work.packs, 'marking pack'),
    ...books.map(({ name }) => `textbook “${name}”`),
  ];
}
