import { z } from 'zod';
import type { AnswerRole, MarkedAnswerOptions } from '../../answers/marked/types';
import { inWorker } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { corrections } from '../../studies/recipe';
import { inNameOrder } from '../../tables/name-order';
import { recordImport } from '../datasets/recipe-files';
import { column, name, path, paths } from '../inputs';
import { route } from '../route';
import { deleteRoute, deletionFrom, renameRoute } from '../stored-routes';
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
      group: column,
    } satisfies Record<AnswerRole, z.ZodType>)
    .optional(),
  questions: path.optional(),
  ...corrections.pick({
    encoding: true,
    sheet: true,
    labels: true,
    correctFrom: true,
    incorrectUpTo: true,
    keepLabels: true,
  }).shape,
} satisfies Record<keyof MarkedAnswerOptions, z.ZodType>);
const answerFiles = { paths, options: answerOptions.default({}) };

export const deleteAnswerSet = deletionFrom(answerSetsIn, 'these marked answers');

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

  rename: renameRoute(answerSetsIn),

  /** The graders that were trained on it are kept. */
  delete: deleteRoute(deleteAnswerSet),
};
