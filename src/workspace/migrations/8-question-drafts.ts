/** What was typed into a question's form and not saved. Here, unlike in a browser, deleting a student reaches it. */
export const questionDraftTable = `
  CREATE TABLE question_drafts (
    question_id INTEGER PRIMARY KEY REFERENCES questions ON DELETE CASCADE,
    boxes TEXT NOT NULL
  ) STRICT;
  `;
