import type { Database } from '../../workspace/database';
import { perWorkspace } from '../../workspace/workspace';

/** Each change that can outdate a judgement, with the id of the question that it is in. A mark is not one. */
const EDITS = [
  ['INSERT ON main.answers', 'new.question_id'],
  ['UPDATE OF text, status, question_id ON main.answers', 'old.question_id'],
  ['DELETE ON main.answers', 'old.question_id'],
  ['UPDATE OF details ON main.questions', 'old.id'],
  ['DELETE ON main.questions', 'old.id'],
];

/**
 * Counts this process's edits of each question and its answers. Temporary triggers do it, so no route can forget to
 * report one, and the database's file knows nothing of it.
 */
export class EditCounts {
  constructor(private readonly database: Database) {
    database.run('CREATE TEMP TABLE edit_counts (question_id INTEGER PRIMARY KEY, count INTEGER NOT NULL)');
    EDITS.forEach(([edit, questionId], index) =>
      database.run(`CREATE TEMP TRIGGER count_edit_${index} AFTER ${edit} BEGIN
        INSERT INTO edit_counts VALUES (${questionId}, 1) ON CONFLICT DO UPDATE SET count = count + 1;
      END`),
    );
  }

  /** By the question's id. */
  all(): Map<number, number> {
    const rows = this.database.all<{ id: number; count: number }>('SELECT question_id AS id, count FROM edit_counts');
    return new Map(rows.map(({ id, count }) => [id, count]));
  }

  /** Differs after an edit of the question by this process, and after any write by another. */
  revisionOf(questionId: number): string {
    const sql = `SELECT data_version || ' ' || coalesce((SELECT count FROM edit_counts WHERE question_id = ?), 0)
      AS revision FROM pragma_data_version`;
    return this.database.all<{ revision: string }>(sql, questionId)[0].revision;
  }
}

export const editCountsIn = perWorkspace(({ database }) => new EditCounts(database));
