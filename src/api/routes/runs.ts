import { readFile } from 'node:fs/promises';
import type { RunResult } from '../../tracing/run-types';
import { TEST_COLUMNS } from '../../tracing/predictions-csv';
import { inWorker } from '../in-worker';
import { route } from '../route';
import type { Services } from '../services';

/** What a run of version 0.1.0 would have stored today. */
function completed(context: Services, id: string): Promise<{ result: RunResult; csv: string }> {
  const { runs, datasets } = context.workspace;
  const { result, datasetId } = runs.get(id);
  const datasetFolder = datasetId ? datasets.folderOf(datasetId) : undefined;
  return inWorker({ context }, 'completeRun', { result, predictionsFile: runs.predictionsFile(id), datasetFolder });
}

export const runs = {
  list: route.runs.list.handler(({ context }) => context.workspace.runs.list()),
  get: route.runs.get.handler(async ({ input: { id }, context }) => {
    const { runs } = context.workspace;
    const { withoutCopies, protocol, datasetId } = runs.summary(id);
    if (withoutCopies === undefined && protocol !== 'strict' && datasetId)
      runs.replaceResult(id, (await completed(context, id)).result);
    return runs.get(id);
  }),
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

  predictions: route.runs.predictions.handler(async ({ input: { id }, context }) => {
    const stored = await readFile(context.workspace.runs.predictionsFile(id));
    const header = TEST_COLUMNS.join();
    const isWhole = stored.toString('utf8', 0, header.length) === header;
    return new Blob([isWhole ? stored : (await completed(context, id)).csv], { type: 'text/csv' });
  }),
};
