/** Textbooks, marked answers and graders. */
export const gradingTables = `
  CREATE TABLE textbooks (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    notes TEXT NOT NULL
  ) STRICT;

  CREATE TABLE paragraphs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    textbook_id TEXT NOT NULL REFERENCES textbooks ON DELETE CASCADE,
    position INTEGER NOT NULL,
    excluded INTEGER NOT NULL DEFAULT 0,
    paragraph TEXT NOT NULL
  ) STRICT;
  CREATE INDEX paragraphs_in_order ON paragraphs (textbook_id, position, excluded);

  CREATE TABLE answer_sets (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    details TEXT NOT NULL
  ) STRICT;

  CREATE TABLE graders (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    details TEXT NOT NULL
  ) STRICT;

  CREATE TABLE chosen_grader (one INTEGER PRIMARY KEY CHECK (one = 1), grader_id TEXT NOT NULL) STRICT;
  `;
