import type { ClassQuestion, ClassSettings, QuestionDetails } from '../classroom/types';
import { Refusal } from '../common/refusal';
import type { Classes } from './classes';
import type { Database } from './database';
import { reviseStoredQuestion } from './question-edits';

/** Each answer is one of the four. */
export interface AnswerCounts {
  marked: number;
  unmarked: number;
  blank: number;
  absent: number;
}

/** Changes classes, assignments and questions. */
export class ClassEditor {
  constructor(
    private readonly database: Database,
    private readonly classes: Classes,
  ) {}

  counts(questionId: number): AnswerCounts {
    const sql = `SELECT
        count(*) FILTER (WHERE status = 'answered' AND given IS NOT NULL) AS marked,
        count(*) FILTER (WHERE status = 'answered' AND given IS NULL) AS unmarked,
        count(*) FILTER (WHERE status = 'blank') AS blank,
        count(*) FILTER (WHERE status = 'absent') AS absent
      FROM answers WHERE question_id = ?`;
    return this.database.all<AnswerCounts>(sql, questionId)[0];
  }

  updateClass(id: string, { name, ...settings }: Partial<ClassSettings & { name: string }>): void {
    const sql = 'UPDATE classes SET name = coalesce(?, name), settings = json_patch(settings, ?) WHERE id = ?';
    this.database.run(sql, name ?? null, JSON.stringify(settings), this.classes.get(id).id);
  }

  updateAssignment(id: string, { name, date }: { name?: string; date?: number }): void {
    const sql = 'UPDATE assignments SET name = coalesce(?, name), date = coalesce(?, date) WHERE id = ?';
    this.database.run(sql, name ?? null, date ?? null, this.classes.assignment(id).id);
  }

  deleteAssignment(id: string): void {
    this.database.run('DELETE FROM assignments WHERE id = ?', this.classes.assignment(id).id);
  }

  updateQuestion(id: number, change: Partial<QuestionDetails>): ClassQuestion {
    this.database.transaction(() => reviseStoredQuestion(this.database, this.classes, id, change));
    return this.classes.question(id);
  }

  deleteQuestion(id: number): void {
    this.database.transaction(() => {
      const { questions } = this.classes.assignment(this.classes.question(id).assignmentId);
      if (questions.length === 1) throw new Refusal('This is the only question. Delete the assignment instead.');
      this.database.run('DELETE FROM questions WHERE id = ?', id);
    });
  }
}
