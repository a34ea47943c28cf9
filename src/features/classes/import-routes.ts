import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { displayNames } from '../../answers/students/roster';
import { planMerge } from '../../classroom/merge/plan-merge';
import { inWorker } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { id, index, name, path, paths } from '../inputs';
import { route } from '../route';
import { classImportsIn, type ImportTarget } from './import-store';
import { classesIn } from './store';
import type { ClassReading } from './tasks';

const tasks = tasksIn<typeof import('./tasks')>('classes/tasks');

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

export const classImportRoutes = {
  /** Which import the files belong in. */
  recognise: route.input(z.strictObject({ paths })).handler((call) => inWorker(call, tasks.recognise, call.input)),

  /** Stores nothing. `pasted` is a table as text, which is read with the files. `sameness` settles `doubts`. */
  read: route
    .input(
      z.strictObject({
        paths: z.array(path),
        pasted: z.string().optional(),
        options: fileOptions.extend({ byFile: z.record(z.string(), fileOptions).optional() }).default({}),
        sameness: byNumber(z.union([index, z.literal('new')])),
      }),
    )
    .handler(async ({ input, ...call }) => {
      const read = (paths: string[]): Promise<ClassReading> =>
        inWorker(call, tasks.read, { paths, options: input.options, sameness: input.sameness });
      if (input.pasted === undefined) return read(input.paths);
      const folder = await mkdtemp(join(call.context.workspace.temporaryFolder(), 'pasted-'));
      try {
        const path = join(folder, 'Pasted table');
        // The byte order mark saves the encoding from being guessed.
        await writeFile(path, input.pasted.replace(/^\uFEFF?/, '\uFEFF'));
        return await read([path, ...input.paths]);
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    }),

  /** What `store` would do. Without a `target` it looks for the right one, starting from `near`. */
  preview: route
    .input(z.strictObject({ submissions, near: target.optional(), target: target.optional(), choices }))
    .handler(({ input: { submissions, choices, ...input }, context }) => {
      const classes = classesIn(context.workspace);
      const imports = classImportsIn(context.workspace);
      const target = input.target ?? imports.suggest(submissions, input.near);
      if (target.assignmentId) target.classId ??= classes.assignment(target.assignmentId).classId;
      const destination = imports.destination(target);
      const names = displayNames(destination.students);
      return {
        ...planMerge(destination, submissions, choices),
        ...imports.names(submissions, target),
        target,
        incomingNames: displayNames(submissions.students),
        knownNames: Object.fromEntries(destination.students.map(({ id }, place) => [id, names[place]])),
      };
    }),

  store: route
    .input(target.extend({ submissions, choices, className: name.optional(), assignmentName: name.optional() }))
    .handler(async ({ input: { submissions, ...request }, context: { workspace } }) => {
      const store = async (): Promise<ImportTarget & { classId: string }> =>
        classImportsIn(workspace).store(submissions, request);
      // An import into an assignment could replace answers and marks.
      return request.assignmentId ? workspace.backups.before('import', store) : store();
    }),
};
