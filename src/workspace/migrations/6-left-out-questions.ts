/**
 * Every question of an imported quiz with the points that the LMS holds for it, so that a total is whole when one is
 * left out or deleted. Also who set each part of a question, so that importing again undoes no edit.
 */
export const leftOutQuestionTables = `
  CREATE TABLE quiz_questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    question_id INTEGER UNIQUE REFERENCES questions ON DELETE SET NULL,
    label TEXT NOT NULL,
    text TEXT NOT NULL,
    points REAL,
    counted INTEGER,
    automatic INTEGER NOT NULL,
    points_typed INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX quiz_questions_of_assignment ON quiz_questions (assignment_id);

  CREATE TABLE lms_points (
    quiz_question_id INTEGER NOT NULL REFERENCES quiz_questions ON DELETE CASCADE,
    student_id INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    status TEXT NOT NULL,
    points REAL,
    typed REAL,
    submitted_at INTEGER,
    PRIMARY KEY (quiz_question_id, student_id)
  ) STRICT;
  CREATE INDEX lms_points_of_student ON lms_points (student_id);

  CREATE TABLE field_sources (
    question_id INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
    field TEXT NOT NULL,
    source TEXT NOT NULL,
    PRIMARY KEY (question_id, field)
  ) STRICT;
  `;
