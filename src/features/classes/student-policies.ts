// Stores who is excused from an assignment, and whose total is adjusted.
import type { StudentPolicy } from '../../classroom/types';
import { noLongerStored } from '../../common/refusal';
import type { Database } from '../../workspace/database';
import { perWorkspace } from '../../workspace/workspace';
import { type Classes, classesIn } from './store';

interface PolicyRow {
  studentId: number;
  excused: number;
  points: number | null;
  reason: string;
}

class StudentPolicies {
  constructor(
    private readonly database: Database,
    private readonly classes: Classes,
  ) {}

  /** Only of the students who have one. */
  of(assignmentId: string): StudentPolicy[] {
    const sql = `SELECT student_id AS studentId, excused, adjustment AS points, reason
      FROM student_policies WHERE assignment_id = ? ORDER BY student_id`;
    return this.database.all<PolicyRow>(sql, assignmentId).map(({ studentId, excused, points, reason }) => ({
      studentId,
      excused: excused === 1,
      adjustment: points === null ? null : { points, reason },
    }));
  }

  set(assignmentId: string, { studentId, excused, adjustment }: StudentPolicy): void {
    this.database.transaction(() => {
      const { classId } = this.classes.assignment(assignmentId);
      if (!this.classes.students(classId).some(({ id }) => id === studentId)) throw noLongerStored('student');
      const key = [assignmentId, studentId];
      this.database.run('DELETE FROM student_policies WHERE assignment_id = ? AND student_id = ?', ...key);
      if (!excused && !adjustment) return;
      const values = [Number(excused), adjustment?.points ?? null, adjustment?.reason ?? ''];
      this.database.run('INSERT INTO student_policies VALUES (?, ?, ?, ?, ?)', ...key, ...values);
    });
  }
}

export const studentPoliciesIn = perWorkspace(
  (workspace) => new StudentPolicies(workspace.database, classesIn(workspace)),
);
