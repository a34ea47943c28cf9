/**
 * The order in which questions were last set up, so that a question that comes again gets the latest version. One that
 * `stands_alone` only shares its wording with the others, as the teacher has said.
 */
export const questionSetupTable = `
  CREATE TABLE question_setups (
    question_id INTEGER PRIMARY KEY REFERENCES questions ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    stands_alone INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  `;
