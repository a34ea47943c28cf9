import { z } from 'zod';
import { displayNames } from '../../answers/students/roster';
import { firstRubric } from '../../classroom/first-rubric';
import { isDeduction } from '../../classroom/points';
import { RUBRIC_KEYS } from '../../classroom/revise-question';
import type { QuestionDetails } from '../../classroom/types';
import { noLongerStored } from '../../common/refusal';
import { questionKind } from '../../questions';
import { backUpFirst } from '../back-up-first';
import { byId, id, index, name, points } from '../inputs';
import { route } from '../route';
import { textbooksIn } from '../textbooks/store';
import { classEditorIn } from './class-editor';
import { assignmentOverview, classSummary, deletionEffect } from './overviews';
import { questionDraftsIn } from './question-drafts';
import { describeKinds } from './question-kinds';
import { classesIn } from './store';

const text = z.string().trim().max(50_000, 'A text can have at most 50,000 characters.');
const distinct = (values: string[]): string[] => [...new Set(values)];

const policies = {
  rightOrWrong: z.boolean(),
  bonus: z.boolean(),
  voided: z.literal([false, 'dropped', 'full-points']),
};

/** Kept as they were typed. They are checked when they are saved. */
const draftBoxes = z
  .strictObject({
    text: z.string(),
    points: z.number().nullable(),
    references: z.array(z.string()),
    savedReferences: z.array(z.string()),
    skills: z.array(z.string()),
    newSkill: z.string(),
    ...policies,
    kind: z.looseObject({ name: z.string() }).nullable(),
    rubric: z.array(
      z.object({
        id: z.string(),
        text: z.string(),
        points: z.number().nullable(),
        key: z.string(),
        comment: z.string().optional(),
      }),
    ),
  })
  .partial();

const keyPoint = z.strictObject({
  id: name,
  text: text.min(1, 'A key point or a deduction needs some words.'),
  points: z.number('Points must be a number.').min(-1_000_000).max(1_000_000),
  key: z.string().toLowerCase(),
  comment: z.string().trim().max(2000, 'A comment can have at most 2,000 characters.').optional(),
});

const rubric = z.array(
  keyPoint.refine(
    (entry) => entry.comment === undefined || isDeduction(entry),
    'A deduction must take some points off, and only a deduction has a comment.',
  ),
);

export const questionDetails = z.strictObject({
  label: text.min(1, 'A label cannot be empty.'),
  text,
  points,
  references: z.array(text.min(1, 'A reference cannot be empty.')).max(50).overwrite(distinct),
  skills: z.array(name).max(50).overwrite(distinct),
  rubric,
  kind: questionKind,
  ...policies,
} satisfies Record<keyof QuestionDetails, z.ZodType>);

const byQuestion = z.strictObject({ id: index });

export const classRoutes = {
  /** Newest first. */
  list: route.handler(({ context: { workspace } }) =>
    classesIn(workspace)
      .list()
      .map((schoolClass) => classSummary(workspace, schoolClass)),
  ),

  get: route.input(byId).handler(({ input: { id }, context: { workspace } }) => {
    const students = classesIn(workspace).students(id);
    const names = displayNames(students);
    return {
      ...classSummary(workspace, classesIn(workspace).get(id)),
      students: students.map((student, position) => ({ ...student, displayName: names[position] })),
    };
  }),

  update: route
    .input(
      z.strictObject({
        id,
        name: name.optional(),
        textbookIds: z.array(id).overwrite(distinct).optional(),
        partialCredit: z.enum(['wrong', 'right', 'half-the-points']).optional(),
      }),
    )
    .handler(({ input: { id, ...change }, context: { workspace } }) => {
      const books = textbooksIn(workspace)
        .list()
        .map((book) => book.id);
      if (change.textbookIds?.some((book) => !books.includes(book))) throw noLongerStored('textbook');
      classEditorIn(workspace).updateClass(id, change);
    }),
};

export const assignmentRoutes = {
  get: route
    .input(byId)
    .handler(({ input, context: { workspace } }) =>
      assignmentOverview(workspace, classesIn(workspace).assignment(input.id)),
    ),

  update: route
    .input(z.strictObject({ id, name: name.optional(), date: z.int().min(0).max(Date.UTC(10_000, 0)).optional() }))
    .handler(({ input: { id, ...change }, context }) => classEditorIn(context.workspace).updateAssignment(id, change)),

  /** Its answers and marks go with it. The students stay in the class. */
  delete: route
    .input(byId)
    .use(backUpFirst)
    .handler(({ input, context }) => classEditorIn(context.workspace).deleteAssignment(input.id)),
};

export const questionRoutes = {
  /** Stores what it is given, and rewrites no mark: see `scoreOf`. */
  update: route
    .input(questionDetails.partial().extend({ id: index, infersKind: z.boolean().optional() }))
    .handler(({ input: { id, infersKind, ...change }, context }) =>
      classEditorIn(context.workspace).updateQuestion(id, change, { infersKind }),
    ),

  kinds: route.handler(describeKinds),

  /** The kind that saving these with `infersKind` would give. Null if it would stay as it is, whatever they are. */
  inferredKind: route
    .input(questionDetails.pick({ text: true, references: true }).extend({ id: index }))
    .handler(({ input: { id, ...change }, context }) => classEditorIn(context.workspace).inferredKind(id, change)),

  /** What saving these would do to the marks. The key points may still lack their words. */
  effect: route
    .input(
      z.strictObject({
        id: index,
        points,
        rubric: z.array(keyPoint.extend({ text })),
        rightOrWrong: z.boolean().optional(),
      }),
    )
    .handler(({ input: { id, ...change }, context }) => classEditorIn(context.workspace).effectOf(id, change)),

  /** Key points from a reference's sentences, to start a rubric with. Empty for a short reference. Nothing is stored. */
  firstRubric: route
    .input(z.strictObject({ reference: text, points }))
    .handler(({ input }) => firstRubric(input.reference, input.points)),

  deletionEffect: route.input(byQuestion).handler(({ input, context }) => deletionEffect(context.workspace, input.id)),

  delete: route
    .input(byQuestion)
    .use(backUpFirst)
    .handler(({ input, context }) => classEditorIn(context.workspace).deleteQuestion(input.id)),

  /** By the question's id. */
  drafts: route.handler(({ context }) => questionDraftsIn(context.workspace).all()),

  /** Without boxes, the draft is forgotten. */
  keepDraft: route
    .input(z.strictObject({ id: index, boxes: draftBoxes.optional() }))
    .handler(({ input: { id, boxes }, context: { workspace } }) =>
      boxes ? questionDraftsIn(workspace).keep(id, boxes) : questionDraftsIn(workspace).forget(id),
    ),

  /** What an editor can offer: the skills of the question's class, and the keys that can tick a key point. */
  choices: route.input(byQuestion).handler(({ input, context: { workspace } }) => {
    const classes = classesIn(workspace);
    const { classId } = classes.assignment(classes.question(input.id).assignmentId);
    const questions = classes.assignments(classId).flatMap((assignment) => assignment.questions);
    return { skills: [...new Set(questions.flatMap(({ skills }) => skills))].sort(), keys: RUBRIC_KEYS };
  }),
};
