/** What the markers of a team sent back, and what the lead has made of it. */
export const returnedMarkTables = `
  CREATE TABLE returned_files (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    pack_id TEXT NOT NULL,
    marker TEXT NOT NULL,
    handed_out_at INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    sent_at INTEGER NOT NULL,
    merged_at INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX returned_files_of_assignment ON returned_files (assignment_id);

  CREATE TABLE returned_marks (
    file_id INTEGER NOT NULL REFERENCES returned_files ON DELETE CASCADE,
    answer_id INTEGER NOT NULL REFERENCES answers ON DELETE CASCADE,
    given TEXT,
    comments TEXT NOT NULL,
    flagged INTEGER NOT NULL,
    doubts TEXT NOT NULL,
    choice TEXT,
    PRIMARY KEY (file_id, answer_id)
  ) STRICT;
  CREATE INDEX returned_marks_of_answer ON returned_marks (answer_id);

  CREATE TABLE team_answers (answer_id INTEGER PRIMARY KEY REFERENCES answers ON DELETE CASCADE, record TEXT NOT NULL) STRICT;

  -- The comments that a merge added to a question, each with the digest of the words that its marker wrote.
  CREATE TABLE team_comments (comment_id INTEGER PRIMARY KEY REFERENCES comments ON DELETE CASCADE, digest TEXT NOT NULL) STRICT;

  -- Whatever replaces an answer writes its status, even if that stays the same. Masking a name writes only its text.
  CREATE TRIGGER set_aside_returned_marks AFTER UPDATE OF status ON answers
  BEGIN
    UPDATE returned_marks SET doubts = '["answer"]', choice = iif(given IS NULL, NULL, 'left') WHERE answer_id = old.id;
    DELETE FROM team_answers WHERE answer_id = old.id;
  END;
  `;
