// "EX" in a sheet of points excuses a student from that question. One who has no other work is excused from the assignment.
import type { Database } from '../../workspace/database';

export function withOnlyExcusedWork(database: Database, assignmentId: string): Set<number> {
  const sql = `SELECT student_id AS id FROM answers JOIN questions ON questions.id = question_id WHERE assignment_id = ?
    GROUP BY student_id HAVING min(status IN ('absent', 'not-asked')) AND max(status = 'not-asked')`;
  return new Set(database.all<{ id: number }>(sql, assignmentId).map(({ id }) => id));
}

/** Inside the caller's transaction, once the sheet is in. A later sheet that gives the student points lifts the excuse. */
export function excuseFromSheet(database: Database, assignmentId: string, before: Set<number>): void {
  const after = withOnlyExcusedWork(database, assignmentId);
  const sql = `INSERT INTO student_policies (assignment_id, student_id, excused, reason) VALUES (?, ?, ?, '')
    ON CONFLICT DO UPDATE SET excused = excluded.excused`;
  for (const id of new Set([...before, ...after])) {
    if (before.has(id) !== after.has(id)) database.run(sql, assignmentId, id, Number(after.has(id)));
  }
  database.run('DELETE FROM student_policies WHERE NOT excused AND adjustment IS NULL');
}
