import { formOf } from '../../common/settings';
import { tracingModels } from '../../tracing/models';
import { planRun } from '../../tracing/plan';
import { protocols as tracingProtocols } from '../../tracing/protocols';
import { runTracing } from '../../tracing/run';
import type { RunProgress, RunRequest, RunResult } from '../../tracing/run-types';
import { cachedLog } from '../datasets/last-log';
import { writeRun } from './run-files';
import type { ModelInfo, PlanSummary, ProtocolInfo } from './types';

interface RunInput {
  datasetFolder: string;
  request: RunRequest;
}

export function models(): ModelInfo[] {
  return tracingModels.map(({ name, title, description, defaultFrom, classical, settings }) => ({
    name,
    title,
    description,
    defaultFrom,
    isNetwork: !classical,
    settings: formOf(settings),
  }));
}

export function protocols(): ProtocolInfo[] {
  return tracingProtocols.map(({ name, title, description }) => ({ name, title, description }));
}

export async function plan({ datasetFolder, request }: RunInput): Promise<PlanSummary> {
  const { settings, seed, protocol, split, folds, notes } = planRun(await cachedLog(datasetFolder), request);
  return { settings, seed, protocol, split, folds: folds.map(({ fold }) => fold), notes };
}

export async function train(
  { datasetFolder, request, checkpointFolder, folder }: RunInput & { checkpointFolder: string; folder: string },
  onProgress: (progress: RunProgress) => void,
): Promise<RunResult> {
  return writeRun(folder, await runTracing(await cachedLog(datasetFolder), request, { checkpointFolder, onProgress }));
}
