import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { Comment } from '../../classroom/types';
import { MARKS } from '../../grading/types';
import type { HistoryEntry, MarkingOutcome, MarkingSheet } from '../../workspace/marking-types';
import { id, index } from '../contract-parts';

export type { MarkEntry } from '../../classroom/decide';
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

const keyPointIds = z.array(z.string()).refine(areDistinct, ONCE_EACH);
/** Names the line of undo. An action without one can be undone from any tab. */
const tab = z.string().max(100).optional();

const action = oc.output(type<MarkingOutcome>());
const byQuestion = oc.input(z.strictObject({ questionId: index }));
const travel = oc.input(z.strictObject({ tab, assignmentId: id })).output(type<MarkingOutcome | null>());

/** Each action is on answers to one question. It is on the disk when its call returns, and can be undone. */
export const reviewContract = {
  marks: {
    sheet: byQuestion.output(type<MarkingSheet>()),
    /** See `MarkEntry`. A `group` mark passes over answers that were marked alone. */
    give: action.input(
      z.strictObject({
        tab,
        answerIds,
        origin: z.enum(['single', 'group', 'sample']),
        mark: mark.optional(),
        points: z.number().min(0, 'Points cannot be negative.').nullable().optional(),
        outOf: z.number().min(0).optional(),
        keyPoints: keyPointIds.nullable().optional(),
        judged: keyPointIds.optional(),
      }),
    ),
    /** Gives the unmarked among the answers the same decision as the answer `fromId`. */
    extend: action.input(z.strictObject({ tab, answerIds, fromId: index })),
    /** Takes the suggestions as the teacher was shown them, since the grader's may have moved on. Marks that are there stay. */
    accept: action.input(
      z.strictObject({
        tab,
        marks: z
          .array(z.strictObject({ answerId: index, mark }))
          .min(1, 'There is nothing to accept.')
          .refine((marks) => areDistinct(marks.map(({ answerId }) => answerId)), ONCE_EACH),
      }),
    ),
    clear: action.input(z.strictObject({ tab, answerIds })),
    pullOut: action.input(z.strictObject({ tab, answerIds, pulledOut: z.boolean() })),
    /** Null if there is nothing to undo. */
    undo: travel,
    redo: travel,
    /** Newest first. */
    history: byQuestion.output(type<HistoryEntry[]>()),
  },
  comments: {
    list: byQuestion.output(type<Comment[]>()),
    /** Reuses the question's comment with this text, if it has one. */
    add: action.input(z.strictObject({ tab, answerIds, text })),
    remove: action.input(z.strictObject({ tab, answerIds, commentId: index })),
    edit: action.input(z.strictObject({ tab, commentId: index, text })),
    delete: action.input(z.strictObject({ tab, commentId: index })),
  },
};
