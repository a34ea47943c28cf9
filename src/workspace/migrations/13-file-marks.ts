/**
 * The mark that a file's points last gave each answer. It stays when the teacher replaces or clears that mark, so a
 * later import knows which marks are its own to update. Also the questions whose points she declined.
 */
export const fileMarkTable = `
  CREATE TABLE file_marks (answer_id INTEGER PRIMARY KEY REFERENCES answers ON DELETE CASCADE, mark TEXT NOT NULL) STRICT;
  ALTER TABLE quiz_questions ADD COLUMN declined INTEGER NOT NULL DEFAULT 0;
  `;
