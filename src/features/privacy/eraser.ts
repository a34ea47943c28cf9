import type { ErasureTarget, StoredText } from '../../classroom/privacy/types';
import { Refusal } from '../../common/refusal';
import type { Connection, Schema } from '../../workspace/connection';
import type { Database } from '../../workspace/database';
import { perWorkspace } from '../../workspace/workspace';
import { type Rewrite, rewriteTexts, storedTexts } from './stored-texts';

/** A pack that the lead has opened in her own workspace is a copy of her class, and goes with it. */
const hasPacks = (database: Connection, schema: Schema): boolean => database.tablesOf(schema).includes('opened_packs');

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
  if (!hasPacks(database, schema)) return;
  const copies = database.all<{ id: number }>('SELECT student_id AS id FROM opened_students WHERE original_id = ?', id);
  for (const copy of copies) deleteStudent(database, schema, copy.id);
}

export function deleteClass(database: Connection, schema: Schema, id: string): void {
  database.run('DELETE FROM classes WHERE id = ?', id);
  if (hasPacks(database, schema))
    database.run('DELETE FROM classes WHERE id IN (SELECT id FROM opened_packs WHERE home_class_id = ?)', id);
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
    if (studentId === undefined) deleteClass(this.database, 'main', classId);
    else deleteStudent(this.database, 'main', studentId);
  }
}

export const eraserIn = perWorkspace(({ database }) => new Eraser(database));
