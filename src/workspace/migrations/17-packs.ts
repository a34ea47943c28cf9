/** The lead's record of the packs that she has handed out, and what links an opened pack's hidden class to her data. */
export const packTables = `
  -- It outlives its assignment, since the file that was handed out does.
  CREATE TABLE packs (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    assignment_id TEXT REFERENCES assignments ON DELETE SET NULL,
    name TEXT NOT NULL,
    lead TEXT NOT NULL,
    marker TEXT NOT NULL,
    with_names INTEGER NOT NULL,
    kept TEXT NOT NULL,
    handed_out_at INTEGER NOT NULL,
    saved_at INTEGER,
    digest TEXT,
    withdrawn_at INTEGER
  ) STRICT;

  CREATE TABLE pack_answers (
    pack_id TEXT NOT NULL REFERENCES packs ON DELETE CASCADE,
    answer_id INTEGER NOT NULL REFERENCES answers ON DELETE CASCADE,
    digest TEXT NOT NULL,
    PRIMARY KEY (pack_id, answer_id)
  ) STRICT;
  CREATE INDEX packs_of_answer ON pack_answers (answer_id);

  CREATE TABLE pack_students (
    pack_id TEXT NOT NULL REFERENCES packs ON DELETE CASCADE,
    student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    PRIMARY KEY (pack_id, student_id)
  ) STRICT;
  CREATE INDEX packs_of_student ON pack_students (student_id);

  -- home_class_id and original_id are set where the lead has opened a pack of her own, so that deleting reaches the copy.
  CREATE TABLE opened_packs (
    id TEXT PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    home_class_id TEXT,
    lead_assignment_id TEXT NOT NULL,
    lead TEXT NOT NULL,
    marker TEXT NOT NULL,
    with_names INTEGER NOT NULL,
    handed_out_at INTEGER NOT NULL,
    saved_at INTEGER NOT NULL,
    sent_at INTEGER,
    sent_digest TEXT
  ) STRICT;

  CREATE TABLE opened_students (
    student_id INTEGER PRIMARY KEY REFERENCES students ON DELETE CASCADE,
    key TEXT NOT NULL,
    original_id INTEGER
  ) STRICT;

  CREATE TABLE opened_questions (
    question_id INTEGER PRIMARY KEY REFERENCES questions ON DELETE CASCADE,
    lead_id INTEGER NOT NULL,
    digests TEXT NOT NULL
  ) STRICT;

  CREATE TABLE opened_answers (
    answer_id INTEGER PRIMARY KEY REFERENCES answers ON DELETE CASCADE,
    key TEXT NOT NULL,
    digest TEXT NOT NULL
  ) STRICT;

  CREATE TABLE sent_revisions (pack_id TEXT PRIMARY KEY, revision INTEGER NOT NULL) STRICT;
  `;
