/**
 * The status `paper`. The column is replaced in place, as in migration 7, so the history and the ids stay. SQLite drops
 * no column that a trigger names, so the trigger is made again.
 */
export const paperStatus = `
  DROP TRIGGER forget_replaced_answer;

  ALTER TABLE answers RENAME COLUMN status TO old_status;
  ALTER TABLE answers ADD COLUMN status TEXT NOT NULL DEFAULT 'absent'
    CHECK (status IN ('answered', 'blank', 'absent', 'attachment', 'not-asked', 'paper'));
  UPDATE answers SET status = old_status;
  ALTER TABLE answers DROP COLUMN old_status;

  CREATE TRIGGER forget_replaced_answer AFTER UPDATE OF text, status ON answers
  WHEN new.text <> old.text OR new.status <> old.status
  BEGIN
    DELETE FROM changes WHERE answer_id = old.id;
    DELETE FROM pulled_out WHERE answer_id = old.id;
  END;
  `;
