import type { MergePlan } from '../../classroom/merge/types';
import type { Database } from '../../workspace/database';

/**
 * Inside the caller's transaction, once a sheet of points is in. "EX" excuses a student from that question. One who is
 * then left with no work at all is excused from the assignment.
 */
export function excuseFromSheet(database: Database, assignmentId: string, plan: MergePlan, studentIds: number[]): void {
  const excused = plan.writes.flatMap(({ status, student }) => (status === 'not-asked' ? studentIds[student] : []));
  const sql = `INSERT INTO student_policies (assignment_id, student_id, excused, reason)
    SELECT assignment_id, student_id, 1, '' FROM answers JOIN questions ON questions.id = question_id
    WHERE assignment_id = ? AND student_id IN (SELECT value FROM json_each(?))
    GROUP BY student_id HAVING min(status IN ('absent', 'not-asked'))
    ON CONFLICT DO UPDATE SET excused = 1`;
  database.run(sql, assignmentId, JSON.stringify(excused));
}
