import { Refusal } from '../common/refusal';
import type { Classes } from './classes';
import type { Database } from './database';

/** Deletes students and classes so that no byte of them stays in the database's files. */
export class Eraser {
  constructor(
    private readonly database: Database,
    private readonly classes: Classes,
  ) {}

  eraseClass(id: string): void {
    this.database.run('DELETE FROM classes WHERE id = ?', id);
  }

  /**
   * Comments that nobody else was given go too. So does the undo history of the class's questions that have had
   * comments, since it keeps their earlier wordings, and any of those may name the student.
   */
  eraseStudent(id: number): void {
    this.database.transaction(() => {
      const sql = `
        SELECT comment_id AS id FROM answer_comments JOIN answers ON answers.id = answer_id
        GROUP BY comment_id HAVING min(student_id = ?)`;
      for (const comment of this.database.all<{ id: number }>(sql, id)) this.eraseComment(comment.id);
      const commented = `
        SELECT question_id FROM actions JOIN answers USING (question_id) WHERE student_id = ? AND wording IS NOT NULL`;
      this.database.run(`DELETE FROM actions WHERE question_id IN (${commented})`, id);
      this.database.run('DELETE FROM students WHERE id = ?', id);
    });
  }

  /** Its question's undo history goes with it, or undo would bring it back. */
  eraseComment(id: number): void {
    this.database.run('DELETE FROM actions WHERE question_id = (SELECT question_id FROM comments WHERE id = ?)', id);
    this.database.run('DELETE FROM comments WHERE id = ?', id);
  }

  eraseReference(questionId: number, text: string): void {
    const others = this.classes.question(questionId).references.filter((reference) => reference !== text);
    const sql = "UPDATE questions SET details = json_set(details, '$.references', json(?)) WHERE id = ?";
    this.database.run(sql, JSON.stringify(others), questionId);
  }

  /** How many other processes have the workspace open. Their memory and temporary files are out of reach. */
  otherCopies(): number {
    return this.database.all('SELECT id FROM leases').length - 1;
  }

  /** Rewrites the file, since moving rows between pages can leave copies, and empties the write-ahead log. */
  wipeRemains(): void {
    this.database.run('VACUUM');
    const [{ busy }] = this.database.all<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)');
    if (!busy) return;
    throw new Refusal(
      'The data was deleted, but another program is reading the workspace, so its old pages are still on the disk. ' +
        'Close that program and then Tracemark, which removes them.',
    );
  }
}
