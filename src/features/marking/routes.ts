import { z } from 'zod';
import { areDistinct } from '../../common/group-by';
import { tryToBackUpFirst } from '../back-up-first';
import { classesIn } from '../classes/store';
import { id, index, mark, ofQuestion, tab } from '../inputs';
import { route } from '../route';
import { marksIn } from './store';

const CHOOSE_ONE = 'Choose at least one answer.';
const ONCE_EACH = 'Each can be given only once.';

/** A list with an entry for each of some answers. */
const perAnswer = <Entry extends z.ZodType<{ answerId: number }>>(
  entry: Entry,
  ifEmpty = CHOOSE_ONE,
): z.ZodArray<Entry> =>
  z
    .array(entry)
    .min(1, ifEmpty)
    .refine((entries) => areDistinct(entries.map(({ answerId }) => answerId)), ONCE_EACH);

const byAnswer = <Entry>(entries: readonly (Entry & { answerId: number })[]): Map<number, Omit<Entry, 'answerId'>> =>
  new Map(entries.map(({ answerId, ...entry }) => [answerId, entry]));

const answerIds = z.array(index).min(1, CHOOSE_ONE).refine(areDistinct, ONCE_EACH);
export const commentText = z
  .string()
  .trim()
  .min(1, 'A comment cannot be empty.')
  .max(2000, 'A comment can have at most 2,000 characters.');

const keyPointIds = z.array(z.string()).refine(areDistinct, ONCE_EACH);
const markEntry = {
  mark: mark.optional(),
  points: z.number().min(0, 'Points cannot be negative.').nullable().optional(),
  outOf: z.number().min(0).optional(),
  keyPoints: keyPointIds.nullable().optional(),
  judged: keyPointIds.optional(),
};
const retraceInput = z.strictObject({ tab, assignmentId: id });

/** Each action is on answers to one question. It is on the disk when its call returns, and can be undone. */
export const markRoutes = {
  sheet: route.input(ofQuestion).handler(({ input, context }) => marksIn(context.workspace).sheet(input.questionId)),

  /** The id of the question that an answer is to. */
  questionOf: route
    .input(z.strictObject({ answerId: index }))
    .handler(({ input, context }) => classesIn(context.workspace).answer(input.answerId).questionId),

  /** See `MarkEntry`. A `group` mark passes over answers that were marked alone. `rule` is for a new reference. */
  give: route
    .input(z.strictObject({ tab, answerIds, origin: z.enum(['single', 'group', 'sample', 'rule']), ...markEntry }))
    .handler(({ input: { tab, answerIds, ...entry }, context }) =>
      marksIn(context.workspace, tab).give(answerIds, entry),
    ),

  /** For answers that the teacher selected. Each gets its own entry, whatever mark it had. */
  giveEach: route
    .input(z.strictObject({ tab, marks: perAnswer(z.strictObject({ answerId: index, ...markEntry })) }))
    .handler(({ input, context }) => marksIn(context.workspace, input.tab).giveEach(byAnswer(input.marks))),

  /** Gives the unmarked among the answers the same decision as the answer `fromId`. */
  extend: route
    .input(z.strictObject({ tab, answerIds, fromId: index }))
    .handler(({ input, context }) => marksIn(context.workspace, input.tab).extend(input.answerIds, input.fromId)),

  /** Takes the suggestions as the teacher was shown them, since the grader's may have moved on. Marks that are there stay. */
  accept: route
    .input(
      z.strictObject({
        tab,
        marks: perAnswer(
          z.strictObject({
            answerId: index,
            mark: mark.optional(),
            keyPoints: keyPointIds.optional(),
            judged: keyPointIds.optional(),
          }),
          'There is nothing to accept.',
        ),
      }),
    )
    .handler(({ input, context }) => marksIn(context.workspace, input.tab).accept(byAnswer(input.marks))),

  clear: route
    .input(z.strictObject({ tab, answerIds }))
    .handler(({ input, context }) => marksIn(context.workspace, input.tab).clear(input.answerIds)),

  pullOut: route
    .input(z.strictObject({ tab, answerIds, pulledOut: z.boolean() }))
    .handler(({ input, context }) => marksIn(context.workspace, input.tab).pullOut(input.answerIds, input.pulledOut)),

  flag: route
    .input(z.strictObject({ tab, answerIds, flagged: z.boolean() }))
    .handler(({ input, context }) => marksIn(context.workspace, input.tab).flag(input.answerIds, input.flagged)),

  mergeGroups: route
    .input(
      z.strictObject({
        tab,
        places: perAnswer(
          z.strictObject({
            answerId: index,
            merged: z.strictObject({ groupId: z.uuid(), alone: z.boolean() }).nullable(),
            pulledOut: z.boolean(),
          }),
        ),
      }),
    )
    .handler(({ input, context }) => marksIn(context.workspace, input.tab).mergeGroups(byAnswer(input.places))),

  /** Null if there is nothing to undo. */
  undo: route
    .input(retraceInput)
    .handler(({ input, context }) => marksIn(context.workspace, input.tab).history.undo(input.assignmentId)),

  redo: route
    .input(retraceInput)
    .handler(({ input, context }) => marksIn(context.workspace, input.tab).history.redo(input.assignmentId)),

  /** Newest first. */
  history: route
    .input(ofQuestion)
    .handler(({ input, context }) => marksIn(context.workspace).history.list(input.questionId)),
};

export const commentRoutes = {
  list: route
    .input(ofQuestion)
    .handler(({ input, context }) => classesIn(context.workspace).comments(input.questionId)),

  /** Reuses the question's comment with this text, if it has one. */
  add: route
    .input(z.strictObject({ tab, answerIds, text: commentText }))
    .handler(({ input, context }) => marksIn(context.workspace, input.tab).comments.add(input.answerIds, input.text)),

  remove: route
    .input(z.strictObject({ tab, answerIds, commentId: index }))
    .handler(({ input, context }) =>
      marksIn(context.workspace, input.tab).comments.remove(input.answerIds, input.commentId),
    ),

  edit: route
    .input(z.strictObject({ tab, commentId: index, text: commentText }))
    .handler(({ input, context }) => marksIn(context.workspace, input.tab).comments.edit(input.commentId, input.text)),

  delete: route
    .input(z.strictObject({ tab, commentId: index }))
    .use(tryToBackUpFirst)
    .handler(({ input, context }) => marksIn(context.workspace, input.tab).comments.delete(input.commentId)),
};
