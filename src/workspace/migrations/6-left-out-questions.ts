/** The questions of a quiz that were left out of its import, and the points that the LMS holds for them. */
export const leftOutQuestionTables = `
  CREATE TABLE left_out_questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment_id TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    details TEXT NOT NULL
  ) STRICT;
  `;
