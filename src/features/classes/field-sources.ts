// Records whether the teacher or a file last set a question's text, points, references, skills and kind.
import { isDeepStrictEqual } from 'node:util';
import { FILE_FIELDS } from '../../classroom/merge/question-details';
import type { FieldSources } from '../../classroom/merge/types';
import type { ClassQuestion, QuestionDetails } from '../../classroom/types';
import type { Database } from '../../workspace/database';

/** By question id. */
export function fieldSourcesIn(database: Database, assignmentId: string): Record<number, FieldSources> {
  const sql = `SELECT id, json_group_object(field, source) AS sources
      FROM questions JOIN field_sources ON question_id = id WHERE assignment_id = ? GROUP BY id`;
  const rows = database.all<{ id: number; sources: string }>(sql, assignmentId);
  return Object.fromEntries(rows.map(({ id, sources }) => [id, JSON.parse(sources)]));
}

export function writeFieldSources(database: Database, questionId: number, sources: FieldSources): void {
  const sql = 'INSERT OR REPLACE INTO field_sources SELECT ?, key, value FROM json_each(?)';
  database.run(sql, questionId, JSON.stringify(sources));
}

/** Points and a kind are the teacher's even if she saves what was there, since that may be just what she means. */
export function noteTeacherEdits(database: Database, before: ClassQuestion, change: Partial<QuestionDetails>): void {
  const edited = [...FILE_FIELDS, 'kind' as const].filter(
    (field) =>
      change[field] !== undefined &&
      (field === 'points' || field === 'kind' || !isDeepStrictEqual(change[field], before[field])),
  );
  writeFieldSources(database, before.id, Object.fromEntries(edited.map((field) => [field, 'teacher'])));
}
