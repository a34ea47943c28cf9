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

/** Attachments, and questions that a student was not asked. */
export const decisions = moreStatuses;
