// The lead's record of the packs that she has handed out.
import { randomUUID } from 'node:crypto';
import { firstOrRefusal } from '../../common/refusal';
import type { Assignment } from '../../classroom/types';
import type { Connection } from '../../workspace/connection';
import { perWorkspace } from '../../workspace/workspace';
import type { HandedOutPack } from './types';

export interface StoredPack extends HandedOutPack {
  classId: string;
  /** Null once the assignment has been deleted. */
  assignmentId: string | null;
  /** The ids of the wordings that are not to be masked. */
  kept: string[];
  /** Of the questions and answers as they were last saved. */
  digest: string | null;
}

/** An answer, with `answerDigestOf` it when it went out. */
export interface AnswerOut {
  id: number;
  digest: string;
}

interface Saving {
  savedAt: number;
  digest: string;
  /** The assignment's. */
  name: string;
  answers: AnswerOut[];
  /** False for the lead's own share, which stays in the workspace. */
  asFile: boolean;
}

type Row = Omit<StoredPack, 'kept' | 'withNames'> & { kept: string; withNames: number };

class HandedOut {
  constructor(private readonly database: Connection) {}

  get(id: string): StoredPack {
    return firstOrRefusal(this.where('packs.id = ?', id), 'pack');
  }

  find(id: string): StoredPack | undefined {
    return this.where('packs.id = ?', id)[0];
  }

  /** Oldest first, with those that were withdrawn. */
  ofAssignment(assignmentId: string): StoredPack[] {
    return this.where('assignment_id = ?', assignmentId);
  }

  holding(studentIds: readonly number[]): StoredPack[] {
    const theirs = 'SELECT pack_id FROM pack_students WHERE student_id IN (SELECT value FROM json_each(?))';
    return this.where(`packs.id IN (${theirs})`, JSON.stringify(studentIds));
  }

  answers(packId: string): AnswerOut[] {
    return this.database.all('SELECT answer_id AS id, digest FROM pack_answers WHERE pack_id = ?', packId);
  }

  /** Inside the caller's transaction. Gives the pack's id. */
  add(
    { id: assignmentId, classId, name }: Assignment,
    pack: Pick<StoredPack, 'lead' | 'marker' | 'withNames' | 'kept'>,
    answers: AnswerOut[],
  ): string {
    const id = randomUUID();
    const sql = `INSERT INTO packs (id, class_id, assignment_id, name, lead, marker, with_names, kept, handed_out_at)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`;
    const { lead, marker, withNames, kept } = pack;
    this.database.run(
      sql,
      id,
      classId,
      assignmentId,
      name,
      lead,
      marker,
      Number(withNames),
      JSON.stringify(kept),
      Date.now(),
    );
    this.writeAnswers(id, answers);
    return id;
  }

  /** Whoever has been in one of its files stays in the record, whatever becomes of their answers. */
  noteSaved(id: string, saved: Saving): void {
    this.database.transaction(() => {
      const sql = 'UPDATE packs SET saved_at = ?, digest = ?, name = ? WHERE id = ?';
      this.database.run(sql, saved.savedAt, saved.digest, saved.name, id);
      this.writeAnswers(id, saved.answers);
      const students = `INSERT OR IGNORE INTO pack_students
        SELECT ?, student_id FROM answers WHERE id IN (SELECT value ->> 'id' FROM json_each(?))`;
      if (saved.asFile) this.database.run(students, id, JSON.stringify(saved.answers));
    });
  }

  /** A pack that was never saved has not left the workspace, and leaves no record. */
  withdraw(id: string): void {
    if (this.get(id).savedAt === null) this.database.run('DELETE FROM packs WHERE id = ?', id);
    else this.database.run('UPDATE packs SET withdrawn_at = coalesce(withdrawn_at, ?) WHERE id = ?', Date.now(), id);
  }

  private writeAnswers(id: string, answers: AnswerOut[]): void {
    const sql = `INSERT OR REPLACE INTO pack_answers SELECT ?, value ->> 'id', value ->> 'digest' FROM json_each(?)`;
    this.database.run(sql, id, JSON.stringify(answers));
  }

  private where(condition: string, value: string | number): StoredPack[] {
    const sql = `
      SELECT packs.id, packs.class_id AS classId, assignment_id AS assignmentId, lead, marker, kept, digest,
        coalesce(assignments.name, packs.name) AS assignmentName, with_names AS withNames,
        handed_out_at AS handedOutAt, saved_at AS savedAt, withdrawn_at AS withdrawnAt
      FROM packs LEFT JOIN assignments ON assignments.id = assignment_id WHERE ${condition} ORDER BY packs.rowid`;
    return this.database
      .all<Row>(sql, value)
      .map((row) => ({ ...row, kept: JSON.parse(row.kept), withNames: row.withNames === 1 }));
  }
}

export const handedOutIn = perWorkspace(({ database }) => new HandedOut(database));

/** Those of which a file was made with the work of any of these students, by the workspace's record or a backup's. */
export const packsHolding = (database: Connection, studentIds: readonly number[]): HandedOutPack[] =>
  new HandedOut(database).holding(studentIds).map(summaryOf);

export function summaryOf(pack: StoredPack): HandedOutPack {
  const { id, assignmentName, lead, marker, withNames, handedOutAt, savedAt, withdrawnAt } = pack;
  return { id, assignmentName, lead, marker, withNames, handedOutAt, savedAt, withdrawnAt };
}
