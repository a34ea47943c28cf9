import { z } from 'zod';
import type { AnswerRole, MarkedAnswerOptions } from '../../answers/marked/types';
import { MARKS } from '../../grading/types';
import { deleteWithJobs } from '../../jobs/delete-with-jobs';
import { inWorker, type Services } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { inNameOrder } from '../../tables/name-order';
import { tryToBackUpFirst } from '../back-up-first';
import { recordImport } from '../datasets/recipe-files';
import { byId, column, name, path, paths, renaming } from '../inputs';
import { route } from '../route';
import { answerSetsIn } from './store';

const tasks = tasksIn<typeof import('./tasks')>('answer-sets/tasks');

const answerOptions = z.strictObject({
  columns: z
    .strictObject({
      student: column,
      question: column,
      questionId: column,
      reference: column,
      answer: column,
      mark: column,
      domain: column,
    } satisfies Record<AnswerRole, z.ZodType>)
    .optional(),
  encoding: z.string().optional(),
  sheet: z.string().optional(),
  questions: path.optional(),
  labels: z.record(z.string(), z.enum(MARKS).nullable()).optional(),
  correctFrom: z.number().optional(),
  incorrectUpTo: z.number().optional(),
} satisfies Record<keyof MarkedAnswerOptions, z.ZodType>);
const answerFiles = { paths, options: answerOptions.default({}) };

export const deleteAnswerSet = ({ queue, workspace }: Services, id: string): Promise<void> =>
  deleteWithJobs(queue, { id, what: 'these marked answers', from: answerSetsIn(workspace) });

export const answerSetRoutes = {
  /** What `add` would store, or why it would refuse. */
  preview: route
    .input(z.strictObject(answerFiles))
    .handler(({ input, ...call }) =>
      inWorker(call, tasks.previewAnswers, { ...input, paths: inNameOrder(input.paths) }),
    ),

  add: route.input(z.strictObject({ ...answerFiles, name })).handler(({ input, context }) =>
    answerSetsIn(context.workspace).add(input.name, async (folder) => {
      const files = { paths: inNameOrder(input.paths), options: input.options };
      const report = await inWorker({ context }, tasks.storeAnswers, { ...files, folder });
      await recordImport(folder, files.paths, files.options);
      return report;
    }),
  ),

  list: route.handler(({ context }) => answerSetsIn(context.workspace).list()),

  rename: route
    .input(renaming)
    .handler(({ input, context }) => answerSetsIn(context.workspace).rename(input.id, input.name)),

  /** The graders that were trained on it are kept. */
  delete: route
    .input(byId)
    .use(tryToBackUpFirst)
    .handler(({ input, context }) => deleteAnswerSet(context, input.id)),
};
