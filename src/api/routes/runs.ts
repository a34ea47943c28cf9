import { readFile } from 'node:fs/promises';
import { route } from '../route';

export const runs = {
  list: route.runs.list.handler(({ context }) => context.workspace.runs.list()),
  get: route.runs.get.handler(({ input, context }) => context.workspace.runs.get(input.id)),
  rename: route.runs.rename.handler(({ input, context }) => context.workspace.runs.rename(input.id, input.name)),

  delete: route.runs.delete.handler(async ({ input, context: { workspace, queue } }) => {
    await workspace.runs.delete(input.id);
    const job = queue.list().find((job) => job.kind === 'training' && job.state === 'done' && job.runId === input.id);
    if (job) await queue.dismiss(job.id);
  }),

  predictions: route.runs.predictions.handler(
    async ({ input, context }) =>
      new Blob([await readFile(context.workspace.runs.predictionsFile(input.id))], { type: 'text/csv' }),
  ),
};
