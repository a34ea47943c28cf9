import type { ErasureTarget, StoredText } from '../../classroom/privacy/types';
import { Refusal } from '../../common/refusal';
import type { Connection, Schema } from '../../workspace/connection';
import type { Database } from '../../workspace/database';
import { perWorkspace } from '../../workspace/workspace';
import { type Rewrite, rewriteTexts, storedTexts } from './stored-texts';

/** Also deletes the comments that only they were given, and those comments' history, or undo would bring them back. */
export function deleteStudent(database: Connection, schema: Schema, id: number): void {
  const onlyTheirs = `
    SELECT comment_id AS id FROM answer_comments JOIN answers ON answers.id = answer_id
    GROUP BY comment_id HAVING min(student_id = ?)`;
  const hasHistory = database.tablesOf(schema).includes('actions');
  for (const comment of database.all<{ id: number }>(onlyTheirs, id)) {
    if (hasHistory) database.run("DELETE FROM actions WHERE wording ->> 'commentId' = ?", comment.id);
    database.run('DELETE FROM comments WHERE id = ?', comment.id);
  }
  database.run('DELETE FROM students WHERE id = ?', id);
}

/** Deletes students and classes so that no byte of them stays in the database's files. */
export class Eraser {
  constructor(private readonly database: Database) {}

  /** All the writing that would stay in the workspace. It is found by deleting them in a transaction that is rolled back. */
  textsLeftBy(target: ErasureTarget): StoredText[] {
    return this.database.rehearse(() => {
      this.deleteRows(target);
      return storedTexts(this.database);
    });
  }

  /** @param rewrite Gives what each text that stays is to become. */
  erase(target: ErasureTarget, rewrite: Rewrite): void {
    this.database.transaction(() => {
      this.deleteRows(target);
      rewriteTexts(this.database, 'main', rewrite);
    });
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

  private deleteRows({ classId, studentId }: ErasureTarget): void {
    if (studentId === undefined) this.database.run('DELETE FROM classes WHERE id = ?', classId);
    else deleteStudent(this.database, 'main', studentId);
  }
}

export const eraserIn = perWorkspace(({ database }) => new Eraser(database));
