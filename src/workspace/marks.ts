import { pointsOf } from '../classroom/points';
import type { GivenMark, MarkOrigin } from '../classroom/types';
import { Refusal } from '../common/refusal';
import { countOf } from '../common/words';
import type { Mark } from '../grading/types';
import type { Classes } from './classes';
import { Comments } from './comments';
import type { Database } from './database';
import { type Action, MarkHistory } from './mark-history';
import type { ActionKind, Marking, MarkingOutcome, MarkingSheet } from './marking-types';

export type NewMark = Pick<GivenMark, 'mark' | 'origin'> & Partial<Pick<GivenMark, 'points' | 'keyPoints'>>;

/** A mark that was given with less attention to the answer never replaces one that was given with more. */
const ATTENTION: Record<MarkOrigin, number> = { accepted: 0, group: 1, single: 2, sample: 2 };

function marked({ given }: Marking, { mark, origin, points = null, keyPoints = null }: NewMark): Partial<Marking> {
  if (given && (origin === 'accepted' || ATTENTION[origin] < ATTENTION[given.origin])) return {};
  return { given: { mark, points, keyPoints, origin, markedAt: Date.now() } };
}

/** The teacher's marks. Each action is one transaction, which touches only its own answers and can be undone. */
export class Marks {
  readonly history: MarkHistory;
  readonly comments: Comments;

  constructor(
    private readonly database: Database,
    private readonly classes: Classes,
  ) {
    this.history = new MarkHistory(database, classes);
    this.comments = new Comments(database, classes, this.history);
  }

  sheet(questionId: number): MarkingSheet {
    const question = this.classes.question(questionId);
    const answers = this.classes.answers(questionId);
    const sql = 'SELECT id FROM answers JOIN pulled_out ON answer_id = id WHERE question_id = ?';
    const pulledOut = new Set(this.database.all<{ id: number }>(sql, questionId).map(({ id }) => id));
    return {
      question,
      answers: answers.map((answer) => ({
        ...answer,
        pulledOut: pulledOut.has(answer.id),
        earned: pointsOf(question, answer),
      })),
      comments: this.classes.comments(questionId),
    };
  }

  give(answerIds: readonly number[], mark: NewMark): MarkingOutcome {
    return this.history.perform(() => {
      const question = this.history.questionOf(answerIds);
      if ((mark.points ?? 0) > question.points) {
        throw new Refusal(`This question is worth ${countOf(question.points, 'point')}. Give at most that many.`);
      }
      if (mark.keyPoints?.some((ticked) => !question.rubric.some(({ id }) => id === ticked))) {
        throw new Refusal('That key point is no longer in the rubric. Open the question again.');
      }
      const kind = mark.origin === 'accepted' ? 'accept' : 'mark';
      return { kind, question, answerIds, edit: (marking) => marked(marking, mark) };
    });
  }

  accept(marks: ReadonlyMap<number, Mark>): MarkingOutcome {
    return this.change('accept', [...marks.keys()], (marking) =>
      marked(marking, { mark: marks.get(marking.id) as Mark, origin: 'accepted' }),
    );
  }

  clear(answerIds: readonly number[]): MarkingOutcome {
    return this.change('clear', answerIds, () => ({ given: null }));
  }

  pullOut(answerIds: readonly number[], pulledOut: boolean): MarkingOutcome {
    return this.change(pulledOut ? 'pull-out' : 'put-back', answerIds, () => ({ pulledOut }));
  }

  private change(kind: ActionKind, answerIds: readonly number[], edit: Action['edit']): MarkingOutcome {
    return this.history.perform(() => ({ kind, question: this.history.questionOf(answerIds), answerIds, edit }));
  }
}
