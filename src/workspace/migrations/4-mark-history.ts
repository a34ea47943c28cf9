/** The history of marking, and answers that were pulled out of their groups. */
export const markHistoryTables = `
  CREATE TABLE pulled_out (answer_id INTEGER PRIMARY KEY REFERENCES answers ON DELETE CASCADE) STRICT;

  CREATE TABLE actions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    question_id INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
    kind TEXT NOT NULL,
    done_at INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    wording TEXT
  ) STRICT;
  CREATE INDEX actions_to_undo ON actions (assignment_id, undone);
  CREATE INDEX actions_of_question ON actions (question_id);
  CREATE INDEX comments_of_question ON comments (question_id);

  CREATE TABLE changes (
    action_id INTEGER NOT NULL REFERENCES actions ON DELETE CASCADE,
    answer_id INTEGER NOT NULL REFERENCES answers ON DELETE CASCADE,
    before TEXT NOT NULL,
    after TEXT NOT NULL,
    PRIMARY KEY (action_id, answer_id)
  ) STRICT;
  CREATE INDEX changes_of_answer ON changes (answer_id);

  CREATE TRIGGER forget_emptied_action AFTER DELETE ON changes
  WHEN NOT EXISTS (SELECT 1 FROM changes WHERE action_id = old.action_id)
  BEGIN DELETE FROM actions WHERE id = old.action_id; END;

  -- Otherwise undo could put an old answer's mark on the one that replaced it.
  CREATE TRIGGER forget_replaced_answer AFTER UPDATE OF text ON answers WHEN new.text <> old.text
  BEGIN
    DELETE FROM changes WHERE answer_id = old.id;
    DELETE FROM pulled_out WHERE answer_id = old.id;
  END;
  `;
