import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import type {
  Assignment,
  ClassQuestion,
  DeletionEffect,
  EditEffect,
  QuestionDetails,
  SchoolClass,
  Student,
} from '../../classroom/types';
import type { AnswerCounts } from '../../workspace/class-editor';
import type { DraftBoxes } from '../../workspace/question-drafts';
import { byId, id, index, name, points } from '../contract-parts';
import { classImports } from './class-imports';

export type { AnswerCounts, DraftBoxes };
export type * from './class-imports';

export interface QuestionOverview extends ClassQuestion {
  counts: AnswerCounts;
}

export interface AssignmentOverview extends Assignment {
  className: string;
  questions: QuestionOverview[];
  counts: AnswerCounts;
}

export interface ClassSummary extends SchoolClass {
  studentCount: number;
  /** By date. */
  assignments: AssignmentOverview[];
  counts: AnswerCounts;
}

export interface ClassOverview extends ClassSummary {
  /** No two display names are the same. */
  students: (Student & { displayName: string })[];
}

const text = z.string().trim().max(50_000, 'A text can have at most 50,000 characters.');
const distinct = (values: string[]): string[] => [...new Set(values)];

/** Kept as they were typed. They are checked when they are saved. */
const draftBoxes = z
  .strictObject({
    text: z.string(),
    points: z.number().nullable(),
    references: z.array(z.string()),
    savedReferences: z.array(z.string()),
    skills: z.array(z.string()),
    newSkill: z.string(),
    rubric: z.array(z.object({ id: z.string(), text: z.string(), points: z.number().nullable(), key: z.string() })),
  })
  .partial();

const keyPoint = z.strictObject({
  id: name,
  text: text.min(1, 'A key point needs some words.'),
  points,
  key: z.string().toLowerCase(),
});

const questionDetails = z.strictObject({
  label: text.min(1, 'A label cannot be empty.'),
  text,
  points,
  references: z.array(text.min(1, 'A reference cannot be empty.')).max(50).overwrite(distinct),
  skills: z.array(name).max(50).overwrite(distinct),
  rubric: z.array(keyPoint),
} satisfies Record<keyof QuestionDetails, z.ZodType>);

const byQuestion = oc.input(z.strictObject({ id: index }));

export const classContract = {
  classes: {
    /** Newest first. */
    list: oc.output(type<ClassSummary[]>()),
    get: byId.output(type<ClassOverview>()),
    update: oc
      .input(
        z.strictObject({
          id,
          name: name.optional(),
          textbookIds: z.array(id).overwrite(distinct).optional(),
          partialCredit: z.enum(['wrong', 'right', 'half-the-points']).optional(),
        }),
      )
      .output(z.void()),
  },
  classImports,
  assignments: {
    get: byId.output(type<AssignmentOverview>()),
    update: oc
      .input(z.strictObject({ id, name: name.optional(), date: z.int().min(0).max(Date.UTC(10_000, 0)).optional() }))
      .output(z.void()),
    /** Its answers and marks go with it. The students stay in the class. */
    delete: byId.output(z.void()),
  },
  questions: {
    /** Stores what it is given, and rewrites no mark: see `scoreOf`. */
    update: oc.input(questionDetails.partial().extend({ id: index })).output(type<ClassQuestion>()),
    /** What saving these would do to the marks. The key points may still lack their words. */
    effect: oc
      .input(z.strictObject({ id: index, points, rubric: z.array(keyPoint.extend({ text })) }))
      .output(type<EditEffect>()),
    deletionEffect: byQuestion.output(type<DeletionEffect>()),
    delete: byQuestion.output(z.void()),
    /** By the question's id. */
    drafts: oc.output(type<Record<number, DraftBoxes>>()),
    /** Without boxes, the draft is forgotten. */
    keepDraft: oc.input(z.strictObject({ id: index, boxes: draftBoxes.optional() })).output(z.void()),
    /** What an editor can offer: the skills of the question's class, and the keys that can tick a key point. */
    choices: byQuestion.output(type<{ skills: string[]; keys: string[] }>()),
  },
};
