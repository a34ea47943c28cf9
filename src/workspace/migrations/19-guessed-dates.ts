/**
 * Notes which assignments have only the moment of their import as a date. Of those already stored, a date is real if it
 * was typed, and so is on a quarter of an hour, or if some answer was handed in within a day of it.
 */
export const guessedDates = `
  ALTER TABLE assignments ADD COLUMN date_is_guessed INTEGER NOT NULL DEFAULT 0;

  UPDATE assignments SET date_is_guessed = 1 WHERE date % 900000 <> 0 AND NOT EXISTS (
    SELECT 1 FROM questions JOIN answers ON question_id = questions.id
    WHERE assignment_id = assignments.id AND abs(submitted_at - assignments.date) < 86400000
  );
  `;
