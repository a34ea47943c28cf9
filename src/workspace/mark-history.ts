import { pointsOf } from '../classroom/points';
import type { ClassQuestion } from '../classroom/types';
import { Refusal } from '../common/refusal';
import type { Classes } from './classes';
import type { Database } from './database';
import type { ActionKind, HistoryEntry, Marking, MarkingOutcome } from './marking-types';
import { readMarkings, writeMarkings } from './markings';

type Side = 'before' | 'after';

/** A comment's text on each side of an action. Null where the comment does not exist. */
export type Wording = { commentId: number } & Record<Side, string | null>;

export interface Action {
  kind: ActionKind;
  question: ClassQuestion;
  answerIds: readonly number[];
  edit(marking: Marking): Partial<Marking>;
  wording?: Wording;
}

interface ActionRow {
  id: number;
  kind: ActionKind;
  questionId: number;
  wording: string | null;
}

/** Only what the action changed, since an import may have changed the rest. */
function changedPart(change: Record<Side, Marking>, side: Side): Partial<Marking> {
  const fields = (['given', 'pulledOut', 'commentIds'] as const).filter(
    (field) => JSON.stringify(change.before[field]) !== JSON.stringify(change.after[field]),
  );
  return Object.fromEntries(fields.map((field) => [field, change[side][field]]));
}

/** Carries out actions, and keeps what each changed. An assignment has one line of undo. */
export class MarkHistory {
  constructor(
    private readonly database: Database,
    private readonly classes: Classes,
  ) {}

  /** `plan` runs inside the transaction, so what it checks still holds when the action is written. */
  perform(plan: () => Action): MarkingOutcome {
    let outcome!: MarkingOutcome;
    this.database.transaction(() => {
      const { kind, question, answerIds, edit, wording } = plan();
      const all = readMarkings(this.database, answerIds).map((before) => ({
        before,
        after: { ...before, ...edit(before) },
      }));
      const changes = all.filter(({ before, after }) => wording || JSON.stringify(before) !== JSON.stringify(after));
      if (wording || changes.length > 0) {
        this.record(kind, question, changes, wording);
        const markings = changes.map(({ after }) => after);
        this.restore(question.id, 'after', markings, wording);
      }
      outcome = this.outcomeOf(kind, question, answerIds);
    });
    return outcome;
  }

  /** The one question that these answers, all handed in, are to. */
  questionOf(answerIds: readonly number[]): ClassQuestion {
    const found = this.database.all<{ questionId: number; count: number; absent: number }>(
      `SELECT question_id AS questionId, count(*) AS count, max(status = 'absent') AS absent
       FROM answers WHERE id IN (SELECT value FROM json_each(?)) GROUP BY +question_id`,
      JSON.stringify(answerIds),
    );
    if (found.length > 1) throw new Refusal('Those answers are to different questions. Mark one question at a time.');
    if (found[0]?.count !== answerIds.length) throw new Refusal('That answer is no longer in the workspace.');
    if (found[0].absent) throw new Refusal('An absent student has no answer to mark. Import their work first.');
    return this.classes.question(found[0].questionId);
  }

  undo(assignmentId: string): MarkingOutcome | null {
    return this.travel(assignmentId, 'before', 'undone = 0 ORDER BY id DESC');
  }

  redo(assignmentId: string): MarkingOutcome | null {
    return this.travel(assignmentId, 'after', 'undone = 1 ORDER BY id');
  }

  /** Newest first. */
  list(questionId: number): HistoryEntry[] {
    const first = 'FROM changes WHERE action_id = actions.id ORDER BY answer_id LIMIT 1';
    const sql = `
      SELECT id, kind, done_at AS doneAt, undone,
        (SELECT count(*) FROM changes WHERE action_id = actions.id) AS answerCount,
        (SELECT answer_id ${first}) AS answerId, (SELECT after ->> 'given' ${first}) AS given
      FROM actions WHERE question_id = ? ORDER BY id DESC`;
    return this.database
      .all<Omit<HistoryEntry, 'undone' | 'given'> & { undone: number; given: string | null }>(sql, questionId)
      .map((row) => ({ ...row, undone: row.undone === 1, given: JSON.parse(row.given ?? 'null') }));
  }

  private record(kind: ActionKind, question: ClassQuestion, changes: Record<Side, Marking>[], wording?: Wording): void {
    this.database.run('DELETE FROM actions WHERE assignment_id = ? AND undone = 1', question.assignmentId);
    const [{ id }] = this.database.all<{ id: number }>(
      'INSERT INTO actions (assignment_id, question_id, kind, done_at, wording) VALUES (?, ?, ?, ?, ?) RETURNING id',
      question.assignmentId,
      question.id,
      kind,
      Date.now(),
      wording ? JSON.stringify(wording) : null,
    );
    const sql = `INSERT INTO changes SELECT ?, value ->> '$.after.id', value ->> 'before', value ->> 'after' FROM json_each(?)`;
    this.database.run(sql, id, JSON.stringify(changes));
  }

  private travel(assignmentId: string, side: Side, nearest: string): MarkingOutcome | null {
    let outcome: MarkingOutcome | null = null;
    this.database.transaction(() => {
      const [action] = this.database.all<ActionRow>(
        `SELECT id, kind, question_id AS questionId, wording FROM actions WHERE assignment_id = ? AND ${nearest} LIMIT 1`,
        assignmentId,
      );
      if (!action) return;
      const question = this.classes.question(action.questionId);
      const changes = this.database.all<{ id: number } & Record<Side, string>>(
        'SELECT answer_id AS id, before, after FROM changes WHERE action_id = ? ORDER BY answer_id',
        action.id,
      );
      const answerIds = changes.map(({ id }) => id);
      const markings = readMarkings(this.database, answerIds).map((marking, place) => {
        const { before, after } = changes[place];
        return { ...marking, ...changedPart({ before: JSON.parse(before), after: JSON.parse(after) }, side) };
      });
      this.restore(question.id, side, markings, action.wording ? JSON.parse(action.wording) : undefined);
      this.database.run('UPDATE actions SET undone = 1 - undone WHERE id = ?', action.id);
      outcome = this.outcomeOf(action.kind, question, answerIds);
    });
    return outcome;
  }

  private restore(questionId: number, side: Side, markings: Marking[], wording?: Wording): void {
    if (wording) {
      const upsert = 'INSERT INTO comments VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET text = excluded.text';
      if (wording[side] === null) this.database.run('DELETE FROM comments WHERE id = ?', wording.commentId);
      else this.database.run(upsert, wording.commentId, questionId, wording[side]);
    }
    writeMarkings(this.database, markings);
  }

  private outcomeOf(kind: ActionKind, question: ClassQuestion, answerIds: readonly number[]): MarkingOutcome {
    const answers = readMarkings(this.database, answerIds).map((marking) => ({
      ...marking,
      earned: pointsOf(question, { status: 'answered', given: marking.given }),
    }));
    return { kind, questionId: question.id, answers };
  }
}
