/** Answers that are flagged for later, and those that the teacher has put in one group. Both are about the answer as it was. */
export const flagsAndMergedGroups = `
  CREATE TABLE flags (answer_id INTEGER PRIMARY KEY REFERENCES answers ON DELETE CASCADE) STRICT;

  CREATE TABLE merged_answers (
    answer_id INTEGER PRIMARY KEY REFERENCES answers ON DELETE CASCADE,
    group_id TEXT NOT NULL,
    alone INTEGER NOT NULL
  ) STRICT;

  DROP TRIGGER forget_replaced_answer;
  CREATE TRIGGER forget_replaced_answer AFTER UPDATE OF text, status ON answers
  WHEN new.text <> old.text OR new.status <> old.status
  BEGIN
    DELETE FROM changes WHERE answer_id = old.id;
    DELETE FROM pulled_out WHERE answer_id = old.id;
    DELETE FROM flags WHERE answer_id = old.id;
    DELETE FROM merged_answers WHERE answer_id = old.id;
  END;
  `;
