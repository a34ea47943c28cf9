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
  // 3: classes, assignments and marks.
  `
  CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    settings TEXT NOT NULL
  ) STRICT;

  CREATE TABLE students (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    identity TEXT NOT NULL
  ) STRICT;
  CREATE INDEX students_of_class ON students (class_id);

  CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL,
    date INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    details TEXT NOT NULL
  ) STRICT;
  CREATE INDEX questions_of_assignment ON questions (assignment_id);

  CREATE TABLE answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    question_id INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
    student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    status TEXT NOT NULL CHECK (status IN ('answered', 'blank', 'absent')),
    text TEXT NOT NULL,
    submitted_at INTEGER,
    given TEXT,
    UNIQUE (question_id, student_id)
  ) STRICT;
  CREATE INDEX answers_of_student ON answers (student_id);

  CREATE TABLE comments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    question_id INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
    text TEXT NOT NULL
  ) STRICT;

  CREATE TABLE answer_comments (
    answer_id INTEGER NOT NULL REFERENCES answers ON DELETE CASCADE,
    comment_id INTEGER NOT NULL REFERENCES comments ON DELETE CASCADE,
    PRIMARY KEY (answer_id, comment_id)
  ) STRICT;
  CREATE INDEX uses_of_comment ON answer_comments (comment_id);
  `,
  // 4: the history of marking, and answers that were pulled out of their groups.
  `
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
  `,
  // 5: studies.
  `
  CREATE TABLE studies (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    details TEXT NOT NULL
  ) STRICT;
  `,
];
