// Stores why marks changed after they were exported.
import type { PointsChange, Regrade } from '../../classroom/export/change-types';
import { scoreOf } from '../../classroom/points';
import type { ClassAnswer, Score } from '../../classroom/types';
import type { Database } from '../../workspace/database';
import { perWorkspace, type Workspace } from '../../workspace/workspace';
import { classesIn } from '../classes/store';
import { sentResultsIn } from './sent-results';

interface NewRegrade extends PointsChange {
  studentId: number;
  actionId?: number;
}

interface LatestChange extends Pick<ClassAnswer, 'id' | 'studentId' | 'questionId' | 'status'> {
  actionId: number;
  doneAt: number;
  before: string | null;
  after: string | null;
}

class Regrades {
  private readonly database: Database;

  constructor(private readonly workspace: Workspace) {
    this.database = workspace.database;
  }

  /** Of one student or of them all, the oldest first. A reason is left out for as long as its change is undone. */
  of(assignmentId: string, studentId?: number): Regrade[] {
    const sql = `SELECT regrades.id, student_id AS studentId, regrades.question_id AS questionId, given_at AS givenAt,
        before, after, reason
      FROM regrades LEFT JOIN actions ON actions.id = action_id
      WHERE regrades.assignment_id = ? AND student_id = ifnull(?, student_id) AND NOT ifnull(undone, 0)
      ORDER BY regrades.id`;
    return this.database.all(sql, assignmentId, studentId ?? null);
  }

  add(assignmentId: string, regrades: NewRegrade[], reason: string): void {
    const sql = `INSERT OR IGNORE INTO regrades (assignment_id, student_id, question_id, action_id, given_at, before, after, reason)
      SELECT ?, value ->> 'studentId', value ->> 'questionId', value ->> 'actionId', ?, value ->> 'before', value ->> 'after', ?
      FROM json_each(?)`;
    this.database.run(sql, assignmentId, Date.now(), reason, JSON.stringify(regrades));
  }

  /** Gives the reason to what this tab last did to each answer, if that changed a mark that had been exported. */
  addToLatestActions(assignmentId: string, answerIds: readonly number[], reason: string, tab?: string): void {
    this.database.transaction(() => {
      const { questions } = classesIn(this.workspace).assignment(assignmentId);
      const changes = this.latestChanges(answerIds, tab);
      const studentIds = changes.map(({ studentId }) => studentId);
      const sentAt = sentResultsIn(this.workspace).exportedAnswers(assignmentId, studentIds);
      const regrades = changes.flatMap(({ id, studentId, questionId, status, actionId, doneAt, ...change }) => {
        const question = questions.find((question) => question.id === questionId);
        if (!question || doneAt < (sentAt.get(id) ?? Infinity)) return [];
        const scoreBy = (json: string | null): Score =>
          scoreOf(question, { status, given: JSON.parse(json ?? 'null') });
        const before = scoreBy(change.before);
        const after = scoreBy(change.after);
        if (JSON.stringify(before) === JSON.stringify(after)) return [];
        return { studentId, questionId, actionId, before: before.points, after: after.points };
      });
      this.add(assignmentId, regrades, reason);
    });
  }

  private latestChanges(answerIds: readonly number[], tab?: string): LatestChange[] {
    // SQLite takes the other columns from the row that has the maximum.
    const sql = `SELECT answers.id, student_id AS studentId, answers.question_id AS questionId, status,
        max(action_id) AS actionId, done_at AS doneAt, before ->> 'given' AS before, after ->> 'given' AS after
      FROM answers JOIN changes ON answer_id = answers.id JOIN actions ON actions.id = action_id
      WHERE answers.id IN (SELECT value FROM json_each(?)) AND NOT undone AND tab IS ? GROUP BY answers.id`;
    return this.database.all(sql, JSON.stringify(answerIds), tab ?? null);
  }
}

export const regradesIn = perWorkspace((workspace) => new Regrades(workspace));
