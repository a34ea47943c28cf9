// Stores what each student was last sent, by each channel.
import type { Channel, SentExport, SentRow } from '../../classroom/export/sent';
import type { Database } from '../../workspace/database';
import { perWorkspace } from '../../workspace/workspace';

export interface StoredSentRow extends SentRow, Pick<SentExport, 'lastStudentId'> {
  sentAt: number;
}

class SentResults {
  constructor(private readonly database: Database) {}

  /** Of one student, or of them all. */
  of(assignmentId: string, studentId?: number): StoredSentRow[] {
    const sql = `SELECT student_id AS studentId, channel, question_id AS questionId, sent_at AS sentAt,
        last_student_id AS lastStudentId, result
      FROM sent_results WHERE assignment_id = ? AND student_id = ifnull(?, student_id) ORDER BY sent_at, rowid`;
    return this.database
      .all<Omit<StoredSentRow, 'result'> & { result: string | null }>(sql, assignmentId, studentId ?? null)
      .map((row) => ({ ...row, result: JSON.parse(row.result ?? 'null') }));
  }

  /** Passes over a student, question or assignment that was deleted while the file was being saved. */
  record({ assignmentId, lastStudentId, rows }: SentExport): void {
    const sql = `
      INSERT INTO sent_results
      SELECT assignments.id, students.id, value ->> 'channel', value ->> 'questionId', ?, ?, value ->> 'result'
      FROM json_each(?) CROSS JOIN students ON students.id = value ->> 'studentId' JOIN assignments USING (class_id)
      WHERE assignments.id = ? AND (value ->> 'questionId' IS NULL
        OR value ->> 'questionId' IN (SELECT id FROM questions WHERE assignment_id = assignments.id))
      ON CONFLICT DO UPDATE
        SET sent_at = excluded.sent_at, result = excluded.result, last_student_id = ifnull(last_student_id, excluded.last_student_id)
        WHERE excluded.result IS NOT NULL`;
    this.database.run(sql, Date.now(), lastStudentId, JSON.stringify(rows), assignmentId);
  }

  /** As if nothing had been sent that way. */
  forget(assignmentId: string, channel: Channel): void {
    this.database.run('DELETE FROM sent_results WHERE assignment_id = ? AND channel = ?', assignmentId, channel);
  }
}

export const sentResultsIn = perWorkspace(({ database }) => new SentResults(database));
