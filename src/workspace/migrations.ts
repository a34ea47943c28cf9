/**
 * The schema's history. A workspace at version N has had the first N applied.
 * Append only: users' workspaces have already run the ones that are here. Each has a test.
 */
export const migrations: readonly string[] = [
  // 1: data sets, runs, jobs and preferences.
  `
  CREATE TABLE datasets (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    source TEXT NOT NULL,
    report TEXT NOT NULL
  ) STRICT;

  CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    dataset_id TEXT REFERENCES datasets ON DELETE SET NULL,
    result TEXT NOT NULL
  ) STRICT;

  CREATE TABLE leases (id TEXT PRIMARY KEY) STRICT;

  CREATE TABLE jobs (
    id TEXT PRIMARY KEY,
    lease_id TEXT REFERENCES leases ON DELETE SET NULL,
    job TEXT NOT NULL
  ) STRICT;

  CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  `,
  // 2: textbooks, marked answers and graders.
  `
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
  `,
];
