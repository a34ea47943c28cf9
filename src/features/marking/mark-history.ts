import type { AnswerStatus } from '../../answers/types';
import { scoreOf } from '../../classroom/points';
import type { ClassQuestion, GivenMark } from '../../classroom/types';
import { noLongerStored, Refusal } from '../../common/refusal';
import type { Database } from '../../workspace/database';
import type { Classes } from '../classes/store';
import { readMarkings, readStatuses, writeMarkings } from './markings';
import { retraceMarking } from './retrace';
import type { ActionKind, HistoryEntry, Marking, MarkingOutcome } from './types';

type Side = 'before' | 'after';

/** A comment's text on each side of an action. Null where the comment does not exist. */
type CommentEdit = { commentId: number } & Record<Side, string | null>;

export interface Action {
  kind: ActionKind;
  question: ClassQuestion;
  answerIds: readonly number[];
  edit(marking: Marking): Partial<Marking>;
  wording?: CommentEdit;
}

interface ActionRow {
  id: number;
  kind: ActionKind;
  questionId: number;
  wording: string | null;
}

type HistoryRow = Omit<HistoryEntry, 'undone' | 'verdict' | 'origin' | 'deductionCount'> & {
  undone: number;
  given: string | null;
};

/** Actions with no tab, such as the sample class's, are in every tab's history. */
const IN_TAB_HISTORY = 'assignment_id = ? AND (tab IS NULL OR tab = ?)';

/** Carries out actions, and keeps what each changed. Each tab has its own undo history of an assignment. */
export class MarkHistory {
  constructor(
    private readonly database: Database,
    private readonly classes: Classes,
    private readonly tab: string | null,
  ) {}

  /** `plan` runs inside the transaction, so what it checks still holds when the action is written. */
  perform(plan: () => Action): MarkingOutcome {
    return this.database.transaction(() => {
      const { kind, question, answerIds, edit, wording } = plan();
      const all = readMarkings(this.database, answerIds).map((before) => ({
        before,
        after: { ...before, ...edit(before) },
      }));
      const changes = all.filter(({ before, after }) => wording || JSON.stringify(before) !== JSON.stringify(after));
      const recorded = wording !== undefined || changes.length > 0;
      if (recorded) {
        this.record(kind, question, changes, wording);
        const markings = changes.map(({ after }) => after);
        this.write(question.id, 'after', markings, wording);
      }
      return { ...this.outcomeOf(kind, question, answerIds), recorded, keptLater: false };
    });
  }

  /** The question that these answers share. Refuses answers that cannot be marked together. */
  questionOf(answerIds: readonly number[]): ClassQuestion {
    const found = this.database.all<{ questionId: number; count: number; absent: number; notAsked: number }>(
      `SELECT question_id AS questionId, count(*) AS count, max(status = 'absent') AS absent,
         max(status = 'not-asked') AS notAsked
       FROM answers WHERE id IN (SELECT value FROM json_each(?)) GROUP BY +question_id`,
      JSON.stringify(answerIds),
    );
    if (found.length > 1) throw new Refusal('Those answers are to different questions. Mark one question at a time.');
    if (found[0]?.count !== answerIds.length) throw noLongerStored('answer');
    if (found[0].absent) throw new Refusal('An absent student has no answer to mark. Import their work first.');
    if (found[0].notAsked) throw new Refusal('That student was not asked this question, so there is nothing to mark.');
    return this.classes.question(found[0].questionId);
  }

  undo(assignmentId: string): MarkingOutcome | null {
    return this.retrace(assignmentId, 'before');
  }

  redo(assignmentId: string): MarkingOutcome | null {
    return this.retrace(assignmentId, 'after');
  }

  /** Newest first, from every tab. */
  list(questionId: number): HistoryEntry[] {
    const question = this.classes.question(questionId);
    const first = 'FROM changes WHERE action_id = actions.id ORDER BY answer_id LIMIT 1';
    const sql = `
      SELECT id, kind, done_at AS doneAt, undone,
        (SELECT count(*) FROM changes WHERE action_id = actions.id) AS answerCount,
        (SELECT answer_id ${first}) AS answerId, (SELECT after ->> 'given' ${first}) AS given
      FROM actions WHERE question_id = ? ORDER BY id DESC`;
    return this.database.all<HistoryRow>(sql, questionId).map(({ given: json, undone, ...row }) => {
      const given: GivenMark | null = JSON.parse(json ?? 'null');
      const { verdict, lines } = scoreOf(question, { status: 'answered', given });
      const deductionCount = lines.filter(({ kind }) => kind === 'deduction').length;
      return { ...row, undone: undone === 1, verdict, origin: given?.origin ?? null, deductionCount };
    });
  }

  private record(
    kind: ActionKind,
    question: ClassQuestion,
    changes: Record<Side, Marking>[],
    wording?: CommentEdit,
  ): void {
    this.database.run(`DELETE FROM actions WHERE ${IN_TAB_HISTORY} AND undone = 1`, question.assignmentId, this.tab);
    const [{ id }] = this.database.all<{ id: number }>(
      'INSERT INTO actions (assignment_id, question_id, kind, done_at, wording, tab) VALUES (?, ?, ?, ?, ?, ?) RETURNING id',
      question.assignmentId,
      question.id,
      kind,
      Date.now(),
      wording ? JSON.stringify(wording) : null,
      this.tab,
    );
    const sql = `INSERT INTO changes SELECT ?, value ->> '$.after.id', value ->> 'before', value ->> 'after' FROM json_each(?)`;
    this.database.run(sql, id, JSON.stringify(changes));
  }

  /** Takes the answers of the nearest action back to before it, or on to after it. */
  private retrace(assignmentId: string, side: Side): MarkingOutcome | null {
    const nearest = side === 'before' ? 'undone = 0 ORDER BY id DESC' : 'undone = 1 ORDER BY id';
    return this.database.transaction(() => {
      const [action] = this.database.all<ActionRow>(
        `SELECT id, kind, question_id AS questionId, wording FROM actions WHERE ${IN_TAB_HISTORY} AND ${nearest} LIMIT 1`,
        assignmentId,
        this.tab,
      );
      if (!action) return null;
      const question = this.classes.question(action.questionId);
      const changes = this.database.all<{ id: number } & Record<Side, string>>(
        'SELECT answer_id AS id, before, after FROM changes WHERE action_id = ? ORDER BY answer_id',
        action.id,
      );
      const answerIds = changes.map(({ id }) => id);
      const from = side === 'before' ? 'after' : 'before';
      const retraced = readMarkings(this.database, answerIds).map((now, index) =>
        retraceMarking(now, JSON.parse(changes[index][from]), JSON.parse(changes[index][side])),
      );
      const wording: CommentEdit | undefined = action.wording ? JSON.parse(action.wording) : undefined;
      const keepsComment = wording !== undefined && this.isChangedElsewhere(wording, from, side, answerIds);
      const markings = retraced.map(({ marking }) => marking);
      this.write(question.id, side, markings, keepsComment ? undefined : wording);
      this.database.run('UPDATE actions SET undone = 1 - undone, tab = ? WHERE id = ?', this.tab, action.id);
      const keptLater = keepsComment || retraced.some((one) => one.keptLater);
      return { ...this.outcomeOf(action.kind, question, answerIds), recorded: true, keptLater };
    });
  }

  /** Whether a comment has since been reworded elsewhere, or would be deleted from answers that got it there. */
  private isChangedElsewhere(wording: CommentEdit, from: Side, to: Side, answerIds: readonly number[]): boolean {
    const { commentId } = wording;
    const [stored] = this.database.all<{ text: string }>('SELECT text FROM comments WHERE id = ?', commentId);
    if ((stored?.text ?? null) !== wording[from]) return true;
    const others =
      'SELECT 1 FROM answer_comments WHERE comment_id = ? AND answer_id NOT IN (SELECT value FROM json_each(?))';
    return wording[to] === null && this.database.all(others, commentId, JSON.stringify(answerIds)).length > 0;
  }

  private write(questionId: number, side: Side, markings: Marking[], wording?: CommentEdit): void {
    if (wording) {
      const upsert = 'INSERT INTO comments VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET text = excluded.text';
      if (wording[side] === null) this.database.run('DELETE FROM comments WHERE id = ?', wording.commentId);
      else this.database.run(upsert, wording.commentId, questionId, wording[side]);
    }
    writeMarkings(this.database, markings);
  }

  private outcomeOf(
    kind: ActionKind,
    question: ClassQuestion,
    answerIds: readonly number[],
  ): Pick<MarkingOutcome, 'kind' | 'questionId' | 'answers'> {
    const statuses = readStatuses(this.database, answerIds);
    const answers = readMarkings(this.database, answerIds).map((marking) => ({
      ...marking,
      score: scoreOf(question, { status: statuses.get(marking.id) as AnswerStatus, given: marking.given }),
    }));
    return { kind, questionId: question.id, answers };
  }
}
