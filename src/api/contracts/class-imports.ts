import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { FileKind } from '../../answers/file-kind';
import type { MergePlan } from '../../classroom/merge/types';
import type { ClassReading } from '../../jobs/tasks/class-files';
import type { ImportTarget } from '../../workspace/class-imports';
import { id, index, name, path, paths } from '../contract-parts';

export type * from '../../classroom/merge/types';
export type { ClassReading, FileKind, ImportTarget };

export interface ClassPreview extends MergePlan {
  target: ImportTarget;
  /** To offer for a class or an assignment that is new. */
  className: string;
  assignmentName: string;
  /** Display names: of the files' students by position, and of the class's by id. */
  incomingNames: string[];
  knownNames: Record<number, string>;
}

/** SQLite's text ends at a zero, and cannot hold half of a surrogate pair. */
const text = z.string().overwrite((value) => value.replace(/[\0\p{Surrogate}]/gu, '\uFFFD'));

const columns = z
  .strictObject({ name: index, first: index, last: index, login: index, email: index, number: index, canvasId: index })
  .extend({ section: index, time: index, attempt: index })
  .partial();
const layout = z.discriminatedUnion('shape', [
  columns.extend({ shape: z.literal('wide'), questions: z.array(index) }),
  columns.extend({
    shape: z.literal('long'),
    question: index.optional(),
    questionId: index.optional(),
    answer: index,
    reference: index.optional(),
  }),
]);

const fileOptions = z.strictObject({ layout, encoding: z.string(), sheet: z.string() }).partial();

const allDifferent = (values: unknown[]): boolean => new Set(values).size === values.length;

const submissions = z
  .object({
    files: z.array(z.object({ name: text, format: text })).min(1),
    students: z.array(z.object({ name: text, login: text, email: text, number: text, canvasId: text })),
    questions: z.array(
      z.object({
        label: text.min(1),
        text,
        points: z.number().min(0).nullable(),
        references: z.array(text),
        skills: z.array(text),
      }),
    ),
    answers: z.array(
      z.object({
        student: index,
        question: index,
        status: z.enum(['answered', 'blank', 'absent', 'attachment', 'not-asked']),
        text,
        submittedAt: z.int().nullable(),
        lmsPoints: z.number().optional(),
      }),
    ),
    notes: z.array(z.string()),
  })
  .refine(
    ({ students, questions, answers }) =>
      answers.every(({ student, question }) => student < students.length && question < questions.length) &&
      allDifferent(answers.map(({ student, question }) => student * questions.length + question)),
    'Each answer must be the only one of a listed student to a listed question.',
  );

const byNumber = <Value extends z.ZodType>(value: Value): z.ZodOptional<z.ZodRecord<z.ZodString, Value>> =>
  z.record(z.string().regex(/^\d+$/), value).optional();
const choices = z
  .strictObject({
    students: byNumber(z.union([index, z.literal('new')])),
    questions: byNumber(z.union([index, z.enum(['new', 'left-out'])])),
    replace: byNumber(z.boolean()),
    overwrite: byNumber(z.boolean()),
  })
  .optional();
const target = z.strictObject({ classId: id.optional(), assignmentId: id.optional() });

export const classImports = {
  /** Which import the files belong in. */
  recognise: oc.input(z.strictObject({ paths })).output(type<FileKind>()),
  /** Stores nothing. `pasted` is a table as text, which is read with the files. `sameness` settles `doubts`. */
  read: oc
    .input(
      z.strictObject({
        paths: z.array(path),
        pasted: z.string().optional(),
        options: fileOptions.extend({ byFile: z.record(z.string(), fileOptions).optional() }).default({}),
        sameness: byNumber(z.union([index, z.literal('new')])),
      }),
    )
    .output(type<ClassReading>()),
  /** What `store` would do. Without a `target` it looks for the right one, starting from `near`. */
  preview: oc
    .input(z.strictObject({ submissions, near: target.optional(), target: target.optional(), choices }))
    .output(type<ClassPreview>()),
  store: oc
    .input(target.extend({ submissions, choices, className: name.optional(), assignmentName: name.optional() }))
    .output(type<ImportTarget & { classId: string }>()),
};
