// Stores what the teacher says to a student about a whole assignment.
import { noLongerStored } from '../../common/refusal';
import type { Database } from '../../workspace/database';
import { perWorkspace } from '../../workspace/workspace';

class OverallComments {
  constructor(private readonly database: Database) {}

  /** By the student's id. */
  of(assignmentId: string): Record<number, string> {
    const sql = 'SELECT student_id AS studentId, text FROM overall_comments WHERE assignment_id = ?';
    const rows = this.database.all<{ studentId: number; text: string }>(sql, assignmentId);
    return Object.fromEntries(rows.map(({ studentId, text }) => [studentId, text]));
  }

  /** An empty text removes it. */
  set(assignmentId: string, studentId: number, text: string): void {
    const key = [assignmentId, studentId];
    if (text === '') {
      this.database.run('DELETE FROM overall_comments WHERE assignment_id = ? AND student_id = ?', ...key);
      return;
    }
    const sql = `INSERT OR REPLACE INTO overall_comments SELECT assignments.id, students.id, ?
      FROM assignments JOIN students USING (class_id) WHERE assignments.id = ? AND students.id = ?`;
    if (this.database.run(sql, text, ...key) === 0) throw noLongerStored('student');
  }
}

export const overallCommentsIn = perWorkspace(({ database }) => new OverallComments(database));
