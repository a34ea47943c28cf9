import type { Comment } from '../../classroom/types';
import { firstOrRefusal, Refusal } from '../../common/refusal';
import type { Database } from '../../workspace/database';
import type { Classes } from '../classes/store';
import type { Action, MarkHistory } from './mark-history';
import type { Marking, MarkingOutcome } from './types';

const removing =
  (commentId: number): Action['edit'] =>
  ({ commentIds }: Marking) => ({ commentIds: commentIds.filter((id) => id !== commentId) });

/** A comment belongs to its question, and answers only point to it, so one edit reaches them all. */
export class Comments {
  constructor(
    private readonly database: Database,
    private readonly classes: Classes,
    private readonly history: MarkHistory,
  ) {}

  /** Reuses the question's comment with this text, if it has one. */
  add(answerIds: readonly number[], text: string): MarkingOutcome {
    return this.history.perform(() => {
      const question = this.history.questionOf(answerIds);
      const known = this.withText(question.id, text);
      const sql = 'INSERT INTO comments (question_id, text) VALUES (?, ?) RETURNING id';
      const { id } = known ?? this.database.all<{ id: number }>(sql, question.id, text)[0];
      return {
        kind: 'add-comment',
        question,
        answerIds,
        edit: ({ commentIds }) => ({ commentIds: commentIds.includes(id) ? commentIds : [...commentIds, id] }),
        wording: known ? undefined : { commentId: id, before: null, after: text },
      };
    });
  }

  remove(answerIds: readonly number[], commentId: number): MarkingOutcome {
    return this.history.perform(() => ({
      kind: 'remove-comment',
      question: this.history.questionOf(answerIds),
      answerIds,
      edit: removing(commentId),
    }));
  }

  edit(commentId: number, text: string): MarkingOutcome {
    return this.history.perform(() => {
      const { questionId, text: before } = this.find(commentId);
      if (text !== before && this.withText(questionId, text)) {
        throw new Refusal('This question already has a comment that says that. Use it, or word this one differently.');
      }
      return {
        kind: 'edit-comment',
        question: this.classes.question(questionId),
        // Undo needs an answer to go to, and the old text must leave the history when that answer is deleted.
        answerIds: this.answersWith(commentId, 1),
        edit: () => ({}),
        wording: text === before ? undefined : { commentId, before, after: text },
      };
    });
  }

  delete(commentId: number): MarkingOutcome {
    return this.history.perform(() => {
      const { questionId, text } = this.find(commentId);
      return {
        kind: 'delete-comment',
        question: this.classes.question(questionId),
        answerIds: this.answersWith(commentId),
        edit: removing(commentId),
        wording: { commentId, before: text, after: null },
      };
    });
  }

  private find(id: number): Comment {
    const sql = 'SELECT id, question_id AS questionId, text FROM comments WHERE id = ?';
    return firstOrRefusal(this.database.all<Comment>(sql, id), 'comment');
  }

  private withText(questionId: number, text: string): { id: number } | undefined {
    const sql = 'SELECT id FROM comments WHERE question_id = ? AND text = ?';
    return this.database.all<{ id: number }>(sql, questionId, text)[0];
  }

  private answersWith(commentId: number, limit = -1): number[] {
    const sql = 'SELECT answer_id AS id FROM answer_comments WHERE comment_id = ? LIMIT ?';
    return this.database.all<{ id: number }>(sql, commentId, limit).map(({ id }) => id);
  }
}
