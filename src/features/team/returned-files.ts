// The files that markers have sent back, each with its marks. Of one pack's files, the latest that is not undone counts.
import { type CheckedMark, type EarlierMarks, isHeldBack } from '../../classroom/team/check-returned';
import { compareVersions, type MarkerComment, type Opinion } from '../../classroom/team/opinions';
import type { ReturnedMarks } from '../../classroom/team/types';
import { groupBy } from '../../common/group-by';
import type { Database } from '../../workspace/database';
import { perWorkspace, type WorkspaceTables } from '../../workspace/workspace';

export interface StoredFile extends Pick<ReturnedMarks, 'packId' | 'marker' | 'handedOutAt' | 'revision' | 'sentAt'> {
  id: number;
  mergedAt: number;
  undone: boolean;
}

type StoredMark = CheckedMark & { fileId: number };

type MarkRow = Pick<StoredMark, 'fileId' | 'answerId' | 'choice'> & {
  given: string | null;
  comments: string;
  flagged: number;
  doubts: string;
};

const AMONG = 'IN (SELECT value FROM json_each(?))';

/** Writes inside the caller's transaction. */
class ReturnedFiles {
  constructor(private readonly database: Database) {}

  /** In the order in which they were merged. */
  list(assignmentId: string): StoredFile[] {
    const sql = `SELECT id, pack_id AS packId, marker, handed_out_at AS handedOutAt, revision, sent_at AS sentAt,
      merged_at AS mergedAt, undone FROM returned_files WHERE assignment_id = ? ORDER BY id`;
    return this.database
      .all<Omit<StoredFile, 'undone'> & { undone: number }>(sql, assignmentId)
      .map((row) => ({ ...row, undone: row.undone === 1 }));
  }

  /** The file that counts, for each pack that has one. */
  standing(assignmentId: string): StoredFile[] {
    const merged = this.list(assignmentId).filter(({ undone }) => !undone);
    return [...groupBy(merged, ({ packId }) => packId).values()].map((files) =>
      files.reduce((latest, file) => (compareVersions(file, latest) > 0 ? file : latest)),
    );
  }

  /** A file has a row for every answer of its pack, marked or not. */
  marks(files: readonly StoredFile[], answerIds?: readonly number[]): StoredMark[] {
    return answerIds
      ? this.marksWhere(files, `answer_id ${AMONG}`, JSON.stringify(answerIds))
      : this.marksWhere(files, '1');
  }

  /** Those that were held back, whatever the lead has chosen since. */
  doubtedMarks(files: readonly StoredFile[]): StoredMark[] {
    return this.marksWhere(files, `doubts <> '[]' AND (given IS NOT NULL OR comments <> '[]')`);
  }

  counts({ id }: StoredFile): { answers: number; marks: number } {
    const sql = 'SELECT count(*) AS answers, count(given) AS marks FROM returned_marks WHERE file_id = ?';
    return this.database.all<{ answers: number; marks: number }>(sql, id)[0];
  }

  /** By answer. A mark that is held back says nothing, but its flag does unless it was on another answer. */
  opinions(assignmentId: string, answerIds?: readonly number[]): Map<number, Opinion[]> {
    const files = this.standing(assignmentId);
    const byId = new Map(files.map((file) => [file.id, file]));
    const opinionOf = (mark: StoredMark): Opinion => {
      const { packId, marker, handedOutAt, revision, sentAt } = byId.get(mark.fileId) as StoredFile;
      const { given, comments, flagged } = isHeldBack(mark)
        ? { given: null, comments: [], flagged: mark.flagged && !mark.doubts.includes('answer') }
        : mark;
      return { packId, marker, handedOutAt, revision, sentAt, given, comments, flagged };
    };
    const byAnswer = groupBy(this.marks(files, answerIds), ({ answerId }) => answerId);
    return new Map([...byAnswer].map(([answerId, marks]) => [answerId, marks.map(opinionOf)]));
  }

  earlierMarks(assignmentId: string, packId: string): EarlierMarks {
    const ofPack = (files: StoredFile[]): StoredFile[] => files.filter((file) => file.packId === packId);
    const byAnswer = (files: StoredFile[]): Map<number, StoredMark> =>
      new Map(this.marks(files).map((mark) => [mark.answerId, mark]));
    const sql = `SELECT DISTINCT value ->> 'digest' AS digest, value ->> 'text' AS text
      FROM returned_files JOIN returned_marks ON file_id = returned_files.id, json_each(comments) WHERE assignment_id = ?`;
    return {
      standing: byAnswer(ofPack(this.standing(assignmentId))),
      known: byAnswer(ofPack(this.list(assignmentId)).slice(-1)),
      wordings: new Map(this.database.all<MarkerComment>(sql, assignmentId).map(({ digest, text }) => [digest, text])),
    };
  }

  /** It takes the place of the same file that was merged and undone. */
  add({ assignmentId, packId, marker, handedOutAt, revision, sentAt }: ReturnedMarks, marks: CheckedMark[]): void {
    const same = 'DELETE FROM returned_files WHERE assignment_id = ? AND pack_id = ? AND revision = ? AND sent_at = ?';
    this.database.run(same, assignmentId, packId, revision, sentAt);
    const [{ id }] = this.database.all<{ id: number }>(
      `INSERT INTO returned_files (assignment_id, pack_id, marker, handed_out_at, revision, sent_at, merged_at)
       VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id`,
      ...[assignmentId, packId, marker, handedOutAt, revision, sentAt, Date.now()],
    );
    const sql = `INSERT INTO returned_marks SELECT ?, value ->> 'answerId', value ->> 'given', value ->> 'comments',
      value ->> 'flagged', value ->> 'doubts', value ->> 'choice' FROM json_each(?)`;
    this.database.run(sql, id, JSON.stringify(marks));
  }

  undo({ id }: StoredFile): void {
    this.database.run('UPDATE returned_files SET undone = 1 WHERE id = ?', id);
  }

  choose(marks: readonly Pick<StoredMark, 'fileId' | 'answerId'>[], choice: StoredMark['choice']): void {
    const sql = `UPDATE returned_marks SET choice = ?
      WHERE (file_id, answer_id) IN (SELECT value ->> 0, value ->> 1 FROM json_each(?))`;
    this.database.run(sql, choice, JSON.stringify(marks.map(({ fileId, answerId }) => [fileId, answerId])));
  }

  private marksWhere(files: readonly StoredFile[], condition: string, ...values: string[]): StoredMark[] {
    const sql = `SELECT file_id AS fileId, answer_id AS answerId, given, comments, flagged, doubts, choice
      FROM returned_marks WHERE file_id ${AMONG} AND ${condition} ORDER BY answer_id, file_id`;
    return this.database.all<MarkRow>(sql, JSON.stringify(files.map(({ id }) => id)), ...values).map((row) => ({
      ...row,
      given: JSON.parse(row.given ?? 'null'),
      comments: JSON.parse(row.comments),
      flagged: row.flagged === 1,
      doubts: JSON.parse(row.doubts),
    }));
  }
}

export const returnedFilesIn = perWorkspace(({ database }: WorkspaceTables) => new ReturnedFiles(database));
