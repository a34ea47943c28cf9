// Keeps what was typed in a question's form until it is saved or cancelled.
import type { KeyPoint, QuestionPolicies } from '../../classroom/types';
import type { QuestionKind } from '../../questions';
import type { Database } from '../../workspace/database';
import { perWorkspace } from '../../workspace/workspace';

/** The boxes of a question's form that were changed and not saved. An empty number box holds null. */
export interface DraftBoxes extends QuestionPolicies {
  text?: string;
  points?: number | null;
  references?: string[];
  /** The question's own references, as they were when those boxes were changed. */
  savedReferences?: string[];
  skills?: string[];
  newSkill?: string;
  rubric?: KeyPoint[];
  /** Only one that the teacher chose. */
  kind?: QuestionKind | null;
}

class QuestionDrafts {
  constructor(private readonly database: Database) {}

  /** By the question's id. */
  all(): Record<number, DraftBoxes> {
    const sql = 'SELECT question_id AS id, boxes FROM question_drafts';
    const rows = this.database.all<{ id: number; boxes: string }>(sql);
    return Object.fromEntries(rows.map(({ id, boxes }) => [id, JSON.parse(boxes)]));
  }

  /** Does nothing for a question that has been deleted. */
  keep(questionId: number, boxes: object): void {
    const sql = 'INSERT OR REPLACE INTO question_drafts SELECT id, ? FROM questions WHERE id = ?';
    this.database.run(sql, JSON.stringify(boxes), questionId);
  }

  forget(questionId: number): void {
    this.database.run('DELETE FROM question_drafts WHERE question_id = ?', questionId);
  }
}

export const questionDraftsIn = perWorkspace(({ database }) => new QuestionDrafts(database));
