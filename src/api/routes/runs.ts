import { readFile } from 'node:fs/promises';
import { inWorker } from '../in-worker';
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

  parameters: route.runs.parameters.handler(({ input: { id, fold }, context, signal }) =>
    context.tracer.call('parameters', { modelFile: context.workspace.runs.modelFile(id, fold) }, { signal }),
  ),

  onnx: route.runs.onnx.handler(async (call) => {
    const modelFile = call.context.workspace.runs.modelFile(call.input.id, call.input.fold);
    return new Blob([new Uint8Array(await inWorker(call, 'onnx', { modelFile }))]);
  }),

  predictions: route.runs.predictions.handler(
    async ({ input, context }) =>
      new Blob([await readFile(context.workspace.runs.predictionsFile(input.id))], { type: 'text/csv' }),
  ),
};
