import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { inWorker, type Services } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { withFractions } from '../../jobs/with-fractions';
import { TEST_COLUMNS } from '../../tracing/predictions-csv';
import type { RunResult } from '../../tracing/run-types';
import { datasetsIn } from '../datasets/store';
import { byId, id, path } from '../inputs';
import { route } from '../route';
import { deleteRoute, deletionFrom, renameRoute } from '../stored-routes';
import { runsIn } from './store';

const upgradeTasks = tasksIn<typeof import('./upgrade-tasks')>('training/upgrade-tasks');
const modelTasks = tasksIn<typeof import('./model-tasks')>('training/model-tasks');

const ofFold = z.strictObject({ id, fold: z.int().min(1) });

/** What a run of version 0.1.0 would have stored today. */
function upgraded(context: Services, id: string): Promise<{ result: RunResult; csv: string }> {
  const runs = runsIn(context.workspace);
  const { result, datasetId } = runs.get(id);
  const datasetFolder = datasetId ? datasetsIn(context.workspace).folderOf(datasetId) : undefined;
  const predictionsFile = runs.predictionsFile(id);
  return inWorker({ context }, upgradeTasks.upgradeRun, { result, predictionsFile, datasetFolder });
}

export const deleteRun = deletionFrom(runsIn, 'this run');

export const runRoutes = {
  list: route.handler(({ context }) => runsIn(context.workspace).list()),

  get: route.input(byId).handler(async ({ input: { id }, context }) => {
    const runs = runsIn(context.workspace);
    const { withoutCopies, protocol, datasetId } = runs.summary(id);
    if (withoutCopies === undefined && protocol !== 'strict' && datasetId)
      runs.replaceResult(id, (await upgraded(context, id)).result);
    const { result } = runs.get(id);
    if (result.rmse === undefined) {
      const stored = { result, predictionsFile: runs.predictionsFile(id) };
      // A run whose predictions cannot be read still has its other scores to show.
      runs.replaceResult(id, await inWorker({ context }, upgradeTasks.withFurtherScores, stored).catch(() => result));
    }
    return runs.get(id);
  }),

  rename: renameRoute(runsIn),

  delete: deleteRoute(deleteRun),

  /** Null for a network. */
  parameters: route.input(ofFold).handler(({ input: { id, fold }, context: { workers, workspace }, signal }) => {
    const modelFile = runsIn(workspace).modelFile(id, fold);
    return workers.for('mastery').call(modelTasks.parameters, { modelFile }, { signal });
  }),

  /** The file that the library loads. */
  exportModel: route.input(ofFold).handler(async (call) => {
    const modelFile = runsIn(call.context.workspace).modelFile(call.input.id, call.input.fold);
    return new Blob([new Uint8Array(await inWorker(call, modelTasks.exported, { modelFile }))]);
  }),

  /** What the model in such a file predicts for a data set. Yields its progress, from 0 to 1, and then the result. */
  predictFromFile: route.input(z.strictObject({ modelFile: path, datasetId: id })).handler(async function* (call) {
    const { modelFile, datasetId } = call.input;
    const input = { modelFile, datasetFolder: datasetsIn(call.context.workspace).folderOf(datasetId) };
    yield yield* withFractions((onProgress) => inWorker(call, modelTasks.predict, input, onProgress));
  }),

  onnx: route.input(ofFold).handler(async (call) => {
    const modelFile = runsIn(call.context.workspace).modelFile(call.input.id, call.input.fold);
    return new Blob([new Uint8Array(await inWorker(call, modelTasks.onnx, { modelFile }))]);
  }),

  /** Every scored response, as CSV. */
  predictions: route.input(byId).handler(async ({ input: { id }, context }) => {
    const stored = await readFile(runsIn(context.workspace).predictionsFile(id));
    const header = TEST_COLUMNS.join();
    const isCurrent = stored.toString('utf8', 0, header.length) === header;
    return new Blob([isCurrent ? stored : (await upgraded(context, id)).csv], { type: 'text/csv' });
  }),
};
