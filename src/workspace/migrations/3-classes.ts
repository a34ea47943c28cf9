/** Classes, assignments and marks. */
export const classTables = `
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
  `;
