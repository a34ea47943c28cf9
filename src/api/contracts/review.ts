import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { Comment } from '../../classroom/types';
import { MARKS } from '../../grading/types';
import type { HistoryEntry, MarkingOutcome, MarkingSheet } from '../../workspace/marking-types';
import { id, index } from '../contract-parts';

export type * from '../../workspace/marking-types';

const ONCE_EACH = 'Each can be given only once.';
const areDistinct = (values: unknown[]): boolean => new Set(values).size === values.length;

const mark = z.enum(MARKS);
const answerIds = z.array(index).min(1, 'Choose at least one answer.').refine(areDistinct, ONCE_EACH);
const text = z
  .string()
  .trim()
  .min(1, 'A comment cannot be empty.')
  .max(2000, 'A comment can have at most 2,000 characters.');

const action = oc.output(type<MarkingOutcome>());
const byQuestion = oc.input(z.strictObject({ questionId: index }));
const travel = oc.input(z.strictObject({ assignmentId: id })).output(type<MarkingOutcome | null>());

/** Each action is on answers to one question. It is on the disk when its call returns, and can be undone. */
export const reviewContract = {
  marks: {
    sheet: byQuestion.output(type<MarkingSheet>()),
    /** A `group` mark passes over answers that were marked alone, and an `accepted` one over all that are marked. */
    give: action.input(
      z.strictObject({
        answerIds,
        mark,
        origin: z.enum(['single', 'group', 'sample', 'accepted']),
        points: z.number().min(0, 'Points cannot be negative.').nullable().optional(),
        keyPoints: z.array(z.string()).refine(areDistinct, ONCE_EACH).nullable().optional(),
      }),
    ),
    /** Takes the suggestions as the teacher was shown them, since the grader's may have moved on. */
    accept: action.input(
      z.strictObject({
        marks: z
          .array(z.strictObject({ answerId: index, mark }))
          .min(1, 'There is nothing to accept.')
          .refine((marks) => areDistinct(marks.map(({ answerId }) => answerId)), ONCE_EACH),
      }),
    ),
    clear: action.input(z.strictObject({ answerIds })),
    pullOut: action.input(z.strictObject({ answerIds, pulledOut: z.boolean() })),
    /** Null if there is nothing to undo. */
    undo: travel,
    redo: travel,
    /** Newest first. */
    history: byQuestion.output(type<HistoryEntry[]>()),
  },
  comments: {
    list: byQuestion.output(type<Comment[]>()),
    /** Reuses the question's comment with this text, if it has one. */
    add: action.input(z.strictObject({ answerIds, text })),
    remove: action.input(z.strictObject({ answerIds, commentId: index })),
    edit: action.input(z.strictObject({ commentId: index, text })),
    delete: action.input(z.strictObject({ commentId: index })),
  },
};
