import { Refusal } from '../common/refusal';
import type { Classes } from './classes';
import type { Database } from './database';
import type { Wording } from './mark-history';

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
   * Comments that nobody else was given go too. The undo history keeps comments' earlier wordings, so it loses the
   * steps whose words `isTheirs` recognises.
   */
  eraseStudent(id: number, isTheirs: (text: string) => boolean): void {
    this.database.transaction(() => {
      const onlyTheirs = `
        SELECT comment_id AS id FROM answer_comments JOIN answers ON answers.id = answer_id
        GROUP BY comment_id HAVING min(student_id = ?)`;
      for (const comment of this.database.all<{ id: number }>(onlyTheirs, id)) this.eraseComment(comment.id);
      const worded = `
        SELECT actions.id, wording FROM actions JOIN answers USING (question_id)
        WHERE student_id = ? AND wording IS NOT NULL`;
      for (const action of this.database.all<{ id: number; wording: string }>(worded, id)) {
        const { before, after }: Wording = JSON.parse(action.wording);
        if ([before, after].some((text) => text && isTheirs(text))) {
          this.database.run('DELETE FROM actions WHERE id = ?', action.id);
        }
      }
      this.database.run('DELETE FROM students WHERE id = ?', id);
    });
  }

  /** With the steps that worded it, or undo would bring it back. */
  eraseComment(id: number): void {
    this.database.run("DELETE FROM actions WHERE wording ->> 'commentId' = ?", id);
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
