/** Overall comments, what each student was last sent, and why a mark changed after that. */
export const regradeTables = `
  CREATE TABLE overall_comments (
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    text TEXT NOT NULL,
    PRIMARY KEY (assignment_id, student_id)
  ) STRICT;
  CREATE INDEX overall_comments_of_student ON overall_comments (student_id);

  -- The result holds numbers and digests, and nobody's writing. Without a question, it is of the whole assignment.
  CREATE TABLE sent_results (
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    channel TEXT NOT NULL,
    question_id INTEGER REFERENCES questions ON DELETE CASCADE,
    sent_at INTEGER NOT NULL,
    last_student_id INTEGER,
    result TEXT NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX sent_once ON sent_results (assignment_id, student_id, channel, ifnull(question_id, 0));
  CREATE INDEX sent_to_student ON sent_results (student_id);
  CREATE INDEX sent_of_question ON sent_results (question_id);

  -- Without a question, the points are the total.
  CREATE TABLE regrades (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    question_id INTEGER REFERENCES questions ON DELETE CASCADE,
    action_id INTEGER REFERENCES actions ON DELETE SET NULL,
    given_at INTEGER NOT NULL,
    before REAL,
    after REAL,
    reason TEXT NOT NULL,
    UNIQUE (action_id, student_id)
  ) STRICT;
  CREATE INDEX regrades_of_assignment ON regrades (assignment_id);
  CREATE INDEX regrades_of_student ON regrades (student_id);
  CREATE INDEX regrades_of_question ON regrades (question_id);

  -- A change that was undone for good needs no reason.
  CREATE TRIGGER forget_undone_regrade BEFORE DELETE ON actions WHEN old.undone
  BEGIN DELETE FROM regrades WHERE action_id = old.id; END;
  `;
