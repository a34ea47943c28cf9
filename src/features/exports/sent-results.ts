// Stores what each student was last sent, by each channel.
import type { ChangesSinceExport } from '../../classroom/export/change-types';
import type { DatedRow, FirstSending } from '../../classroom/export/changes';
import type { Channel, SentExport } from '../../classroom/export/sent';
import type { Database } from '../../workspace/database';
import { perWorkspace } from '../../workspace/workspace';

/** SQL for whether the file held anything of the student, and did not pass them over. */
const wasSent = (result: string): string => `json_array_length(${result}, '$.holds') > 0`;

class SentResults {
  constructor(private readonly database: Database) {}

  /** Of one student or of them all, the oldest first. */
  of(assignmentId: string, studentId?: number): DatedRow[] {
    const sql = `SELECT student_id AS studentId, channel, question_id AS questionId, sent_at AS sentAt, result
      FROM sent_results WHERE assignment_id = ? AND student_id = ifnull(?, student_id) ORDER BY sent_at, rowid`;
    return this.database
      .all<Omit<DatedRow, 'result'> & { result: string }>(sql, assignmentId, studentId ?? null)
      .map((row) => ({ ...row, result: JSON.parse(row.result) }));
  }

  firstSendings(assignmentId: string): FirstSending[] {
    const sql = `SELECT channel, question_id AS questionId, min(sent_at) AS sentAt, min(last_student_id) AS lastStudentId
      FROM sent_results WHERE assignment_id = ? AND last_student_id IS NOT NULL GROUP BY channel, question_id`;
    return this.database.all(sql, assignmentId);
  }

  /** The channels that one student, or anyone, was sent something by. */
  channels(assignmentId: string, studentId?: number): ChangesSinceExport['sent'] {
    const sql = `SELECT channel, max(sent_at) AS sentAt, count(DISTINCT student_id) AS students FROM sent_results
      WHERE assignment_id = ? AND student_id = ifnull(?, student_id) AND ${wasSent('result')}
      GROUP BY channel ORDER BY sentAt`;
    return this.database.all(sql, assignmentId, studentId ?? null);
  }

  /** By id, the answers whose points have been sent, with the time of the oldest file that still stands. */
  exportedAnswers(assignmentId: string, studentIds?: readonly number[]): Map<number, number> {
    const sql = `SELECT answers.id, min(sent_at) AS sentAt
      FROM sent_results CROSS JOIN json_each(result, '$.answers') AS sent
        CROSS JOIN answers ON answers.question_id = sent.value ->> 'questionId' AND answers.student_id = sent_results.student_id
      WHERE assignment_id = ?1 AND (?2 IS NULL OR sent_results.student_id IN (SELECT value FROM json_each(?2)))
        AND ${wasSent('result')} AND sent.value ->> 'points' IS NOT NULL
      GROUP BY answers.id`;
    const among = studentIds ? JSON.stringify(studentIds) : null;
    const rows = this.database.all<{ id: number; sentAt: number }>(sql, assignmentId, among);
    return new Map(rows.map(({ id, sentAt }) => [id, sentAt]));
  }

  /**
   * Passes over a student, question or assignment that was deleted while the file was being saved. A student whom the
   * file left as they were keeps what they were sent before.
   */
  record({ assignmentId, lastStudentId, rows }: SentExport): void {
    const sql = `
      INSERT INTO sent_results
      SELECT assignments.id, students.id, value ->> 'channel', value ->> 'questionId', ?, ?, value ->> 'result'
      FROM json_each(?) CROSS JOIN students ON students.id = value ->> 'studentId' JOIN assignments USING (class_id)
      WHERE assignments.id = ? AND (value ->> 'questionId' IS NULL
        OR value ->> 'questionId' IN (SELECT id FROM questions WHERE assignment_id = assignments.id))
      ON CONFLICT DO UPDATE
        SET sent_at = excluded.sent_at, result = excluded.result,
          last_student_id = ifnull(last_student_id, excluded.last_student_id)
        WHERE ${wasSent('excluded.result')} OR NOT ${wasSent('sent_results.result')}`;
    this.database.run(sql, Date.now(), lastStudentId, JSON.stringify(rows), assignmentId);
  }

  /** As if nothing had been sent that way. */
  forget(assignmentId: string, channel: Channel): void {
    this.database.run('DELETE FROM sent_results WHERE assignment_id = ? AND channel = ?', assignmentId, channel);
  }
}

export const sentResultsIn = perWorkspace(({ database }) => new SentResults(database));
