import { trainsWith } from '../../jobs/grader-training-job';
import { callOnce, Worker } from '../../jobs/worker';
import { inNameOrder } from '../../tables/name-order';
import { recordImport } from '../../workspace/recipe-files';
import { deleteWithJobs } from '../delete-with-jobs';
import { route } from '../route';

export const answerSets = {
  preview: route.answerSets.preview.handler(({ input, context: { spawnWorker, closing }, signal }) =>
    callOnce(
      new Worker(spawnWorker, 'import'),
      'previewAnswers',
      { ...input, paths: inNameOrder(input.paths) },
      signal ? AbortSignal.any([closing, signal]) : closing,
    ),
  ),
  add: route.answerSets.add.handler(({ input, context: { workspace, spawnWorker, closing } }) =>
    workspace.answerSets.add(input.name, async (folder) => {
      const files = { paths: inNameOrder(input.paths), options: input.options };
      const report = await callOnce(new Worker(spawnWorker, 'import'), 'storeAnswers', { ...files, folder }, closing);
      await recordImport(folder, files.paths, files.options);
      return report;
    }),
  ),
  list: route.answerSets.list.handler(({ context }) => context.workspace.answerSets.list()),
  rename: route.answerSets.rename.handler(({ input, context }) =>
    context.workspace.answerSets.rename(input.id, input.name),
  ),

  delete: route.answerSets.delete.handler(({ input: { id }, context: { workspace, queue } }) =>
    deleteWithJobs(queue, {
      what: 'these marked answers',
      isUsedBy: (job) => trainsWith(job, id),
      remove: () => workspace.answerSets.delete(id),
    }),
  ),
};
