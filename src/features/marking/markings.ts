// Reads and writes answers' markings, which span several tables.
import type { AnswerStatus } from '../../answers/types';
import type { Database } from '../../workspace/database';
import type { Marking } from './types';

const IDS = "SELECT value ->> 'id' FROM json_each(?)";

interface MarkingRow {
  id: number;
  given: string | null;
  pulledOut: number;
  flagged: number;
  groupId: string | null;
  alone: number | null;
  commentIds: string;
}

/** Ids that are no longer there are left out. */
export function readMarkings(database: Database, answerIds: readonly number[]): Marking[] {
  const sql = `
    SELECT id, given, id IN (SELECT answer_id FROM pulled_out) AS pulledOut,
      id IN (SELECT answer_id FROM flags) AS flagged,
      (SELECT group_id FROM merged_answers WHERE answer_id = answers.id) AS groupId,
      (SELECT alone FROM merged_answers WHERE answer_id = answers.id) AS alone,
      (SELECT json_group_array(comment_id) FROM answer_comments WHERE answer_id = answers.id) AS commentIds
    FROM answers WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id`;
  return database
    .all<MarkingRow>(sql, JSON.stringify(answerIds))
    .map(({ id, given, pulledOut, flagged, groupId, alone, commentIds }) => ({
      id,
      given: JSON.parse(given ?? 'null'),
      pulledOut: pulledOut === 1,
      flagged: flagged === 1,
      merged: groupId === null ? null : { groupId, alone: alone === 1 },
      commentIds: JSON.parse(commentIds),
    }));
}

/** The ids of a question's flagged answers. */
export function readFlags(database: Database, questionId: number): Set<number> {
  const sql = 'SELECT id FROM answers JOIN flags ON answer_id = id WHERE question_id = ?';
  return new Set(database.all<{ id: number }>(sql, questionId).map(({ id }) => id));
}

export function readStatuses(database: Database, answerIds: readonly number[]): Map<number, AnswerStatus> {
  const sql = 'SELECT id, status FROM answers WHERE id IN (SELECT value FROM json_each(?))';
  const rows = database.all<{ id: number; status: AnswerStatus }>(sql, JSON.stringify(answerIds));
  return new Map(rows.map(({ id, status }) => [id, status]));
}

/** A comment that is no longer there is left off. */
export function writeMarkings(database: Database, markings: readonly Marking[]): void {
  const json = JSON.stringify(markings);
  for (const sql of [
    `UPDATE answers SET given = marking.given
     FROM (SELECT value ->> 'id' AS id, value ->> 'given' AS given FROM json_each(?)) AS marking
     WHERE answers.id = CAST(marking.id AS INTEGER)`,
    `DELETE FROM pulled_out WHERE answer_id IN (${IDS})`,
    `INSERT INTO pulled_out ${IDS} WHERE value ->> 'pulledOut'`,
    `DELETE FROM flags WHERE answer_id IN (${IDS})`,
    `INSERT INTO flags ${IDS} WHERE value ->> 'flagged'`,
    `DELETE FROM merged_answers WHERE answer_id IN (${IDS})`,
    `INSERT INTO merged_answers SELECT value ->> 'id', value ->> '$.merged.groupId', value ->> '$.merged.alone'
     FROM json_each(?) WHERE value ->> 'merged' IS NOT NULL`,
    `DELETE FROM answer_comments WHERE answer_id IN (${IDS})`,
    `INSERT INTO answer_comments SELECT marking.value ->> 'id', used.value
     FROM json_each(?) AS marking, json_each(marking.value, '$.commentIds') AS used
     WHERE used.value IN (SELECT id FROM comments)`,
  ]) {
    database.run(sql, json);
  }
}
