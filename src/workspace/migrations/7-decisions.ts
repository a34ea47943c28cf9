/**
 * The column is replaced in place. Dropping the table to rebuild it would cascade to the comments and the history, and
 * would let deleted answers' ids be used again.
 */
const moreStatuses = `
  ALTER TABLE answers RENAME COLUMN status TO old_status;
  ALTER TABLE answers ADD COLUMN status TEXT NOT NULL DEFAULT 'absent'
    CHECK (status IN ('answered', 'blank', 'absent', 'attachment', 'not-asked'));
  UPDATE answers SET status = old_status;
  ALTER TABLE answers DROP COLUMN old_status;

  -- A blank and an attachment have the same text, and one can replace the other.
  DROP TRIGGER forget_replaced_answer;
  CREATE TRIGGER forget_replaced_answer AFTER UPDATE OF text, status ON answers
  WHEN new.text <> old.text OR new.status <> old.status
  BEGIN
    DELETE FROM changes WHERE answer_id = old.id;
    DELETE FROM pulled_out WHERE answer_id = old.id;
  END;`;

/**
 * SQL for the decision that earns what the mark in `old` earned, on the question whose row is `questions`. A mark was
 * `{ mark, points, keyPoints }`: its points counted if it had any, else its ticks, else its word.
 */
function decisionFor(old: string): string {
  const ticks = `CASE WHEN ${old} ->> 'keyPoints' IS NOT NULL AND json_array_length(details, '$.rubric') > 0
    THEN json_object('made', ${old} -> 'keyPoints', 'missing', (
      SELECT json_group_array(key_point.value ->> 'id') FROM json_each(details, '$.rubric') AS key_point
      WHERE key_point.value ->> 'id' NOT IN (SELECT value FROM json_each(${old}, '$.keyPoints'))))
    END`;
  const when = `'origin', ${old} -> 'origin', 'markedAt', ${old} -> 'markedAt'`;
  const verdict = `json_object('kind', 'verdict', 'verdict', ${old} -> 'mark', ${when})`;
  return `CASE
    WHEN ${old} ->> 'points' IS NOT NULL AND details ->> 'points' = 0 THEN ${verdict}
    WHEN ${old} ->> 'points' IS NOT NULL THEN json_object(
      'kind', 'points', 'points', ${old} -> 'points', 'outOf', details -> 'points', 'ticks', json(${ticks}), ${when})
    WHEN ${ticks} IS NOT NULL THEN json_object('kind', 'ticks', 'ticks', json(${ticks}), ${when})
    ELSE ${verdict} END`;
}

const inHistory = (side: 'before' | 'after'): string => `
  UPDATE changes SET ${side} = json_set(${side}, '$.given', json(${decisionFor(`(${side} -> 'given')`)}))
  FROM answers JOIN questions ON questions.id = question_id
  WHERE answers.id = answer_id AND ${side} ->> 'given' IS NOT NULL;`;

/** Marks as the teacher's decisions, a line of undo for each tab, and two more statuses of an answer. */
export const decisions = `
  ${moreStatuses}

  UPDATE answers SET given = ${decisionFor('given')}
  FROM questions WHERE questions.id = question_id AND given IS NOT NULL;
  ${inHistory('before')}
  ${inHistory('after')}

  -- Null for an action that any tab may undo.
  ALTER TABLE actions ADD COLUMN tab TEXT;

  CREATE TABLE removed_key_points (
    question_id INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
    key_point_id TEXT NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (question_id, key_point_id)
  ) STRICT;
  `;
