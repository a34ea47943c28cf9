import { isMaskedCopy } from '../../classroom/privacy/masks';
import type { ErasureTarget, StoredText } from '../../classroom/privacy/types';
import type { Comment } from '../../classroom/types';
import { Refusal } from '../../common/refusal';
import type { Connection, Schema } from '../../workspace/connection';
import type { Database } from '../../workspace/database';
import { perWorkspace } from '../../workspace/workspace';
import { type Rewrite, rewriteTexts, storedTexts } from './stored-texts';

/** A pack that the lead has opened in her own workspace is a copy of her class, and goes with it. */
const hasPacks = (database: Connection, schema: Schema): boolean => database.tablesOf(schema).includes('opened_packs');

/** With its history, or undo would bring it back. */
function deleteComment(database: Connection, schema: Schema, id: number): void {
  if (database.tablesOf(schema).includes('actions'))
    database.run("DELETE FROM actions WHERE wording ->> 'commentId' = ?", id);
  database.run('DELETE FROM comments WHERE id = ?', id);
}

/** A pack offers all of its questions' comments, with any names masked. These are the copies that nobody there was given. */
function unusedCopiesOf(database: Connection, { questionId, text }: Comment): Comment[] {
  const sql = `
    SELECT comments.id, comments.question_id AS questionId, text
    FROM opened_packs JOIN assignments ON class_id = opened_packs.id JOIN questions ON assignment_id = assignments.id
      JOIN opened_questions ON opened_questions.question_id = questions.id JOIN comments ON comments.question_id = questions.id
    WHERE home_class_id IS NOT NULL AND lead_id = ? AND comments.id NOT IN (SELECT comment_id FROM answer_comments)`;
  return database.all<Comment>(sql, questionId).filter((copy) => copy.text === text || isMaskedCopy(copy.text, text));
}

/** Also deletes the comments that only they were given. */
export function deleteStudent(database: Connection, schema: Schema, id: number): void {
  const onlyTheirs = `
    SELECT comments.id, comments.question_id AS questionId, comments.text
    FROM comments JOIN answer_comments ON comment_id = comments.id JOIN answers ON answers.id = answer_id
    GROUP BY comments.id HAVING min(student_id = ?)`;
  const comments = database.all<Comment>(onlyTheirs, id);
  for (const comment of comments) deleteComment(database, schema, comment.id);
  database.run('DELETE FROM students WHERE id = ?', id);
  if (!hasPacks(database, schema)) return;
  const copies = database.all<{ id: number }>('SELECT student_id AS id FROM opened_students WHERE original_id = ?', id);
  for (const copy of copies) deleteStudent(database, schema, copy.id);
  for (const copy of comments.flatMap((comment) => unusedCopiesOf(database, comment)))
    deleteComment(database, schema, copy.id);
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
