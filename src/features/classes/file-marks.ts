// Stores the marks that come from a file's points. Each lies beneath whatever the teacher does to the same answer.
import type { FileMark } from '../../classroom/merge/types';
import type { Database } from '../../workspace/database';

/** By answer id. */
export function fileMarksIn(database: Database, assignmentId: string): Map<number, FileMark> {
  const sql = `SELECT answer_id AS id, json_remove(mark, '$.markedAt') AS mark
      FROM file_marks JOIN answers ON answers.id = answer_id JOIN questions ON questions.id = question_id
      WHERE assignment_id = ?`;
  const rows = database.all<{ id: number; mark: string }>(sql, assignmentId);
  return new Map(rows.map(({ id, mark }) => [id, JSON.parse(mark)]));
}

/** Each answer's new mark beside the one that a file gave it before. Either may be null. */
const WITH_UPDATES = `WITH updates AS MATERIALIZED (
    SELECT answers.id, value ->> 'mark' AS new, file_marks.mark AS old FROM json_each(?)
    CROSS JOIN answers ON question_id = value ->> 'question' AND student_id = value ->> 'student'
    LEFT JOIN file_marks ON answer_id = answers.id)`;

const isOld = (mark: string): string =>
  `(${mark} ->> 'origin', ${mark} ->> 'markedAt') IS (old ->> 'origin', old ->> 'markedAt')`;

/** So that undoing her own mark uncovers the file's mark as it is now. */
const inHistory = (side: 'before' | 'after'): string =>
  `UPDATE changes SET ${side} = json_set(${side}, '$.given', json(new))
    FROM updates WHERE answer_id = updates.id AND ${isOld(`${side} -> 'given'`)}`;

/**
 * Inside the caller's transaction. A new mark takes the place of the file's old one only, or of no mark where there was
 * no old one. So a mark that the teacher gave stays, and one that she cleared stays away.
 */
export function writeFileMarks(
  database: Database,
  marks: { question: number | null; student: number; mark: FileMark | null }[],
): void {
  const markedAt = Date.now();
  const json = JSON.stringify(marks.map(({ mark, ...place }) => ({ ...place, mark: mark && { ...mark, markedAt } })));
  for (const sql of [
    `UPDATE answers SET given = new FROM updates WHERE answers.id = updates.id AND ${isOld('given')}`,
    inHistory('before'),
    inHistory('after'),
    'DELETE FROM file_marks WHERE answer_id IN (SELECT id FROM updates)',
    'INSERT INTO file_marks SELECT id, new FROM updates WHERE new IS NOT NULL',
  ]) {
    database.run(`${WITH_UPDATES} ${sql}`, json);
  }
}
