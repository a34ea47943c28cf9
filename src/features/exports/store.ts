import type { MarkBook } from '../../classroom/export/types';
import type { Workspace } from '../../workspace/workspace';
import { classImportsIn } from '../classes/import-store';
import { classesIn } from '../classes/store';

export function readMarkBook(
  workspace: Workspace,
  { assignmentId, missedAsZero = false }: { assignmentId: string; missedAsZero?: boolean },
): MarkBook {
  const classes = classesIn(workspace);
  const assignment = classes.assignmentRecord(assignmentId);
  const { id, name } = classes.get(assignment.classId);
  const leftOut = classImportsIn(workspace).quizzes.leftOutOf(assignmentId);
  return { className: name, students: classes.students(id), assignment, leftOut, missedAsZero };
}
