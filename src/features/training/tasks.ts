import { formOf } from '../../common/settings';
import { FIRST_RELEASE, requestOfFirstRelease } from '../../tracing/first-release';
import { tracingModels } from '../../tracing/models';
import { planRun } from '../../tracing/plan';
import { protocols as tracingProtocols } from '../../tracing/protocols';
import { runTracing } from '../../tracing/run';
import type { RunProgress, RunRequest, RunResult } from '../../tracing/run-types';
import { givenSplit } from '../../tracing/splits';
import { cachedLog } from '../datasets/last-log';
import { writeRun } from './run-files';
import type { ModelInfo, PlanSummary, ProtocolInfo, TrainingJob } from './types';

interface RunInput {
  datasetFolder: string;
  request: RunRequest;
}

export function models(): ModelInfo[] {
  return tracingModels.map(({ name, title, description, defaultFrom, classical, settings, asPublished }) => ({
    name,
    title,
    description,
    defaultFrom,
    isNetwork: !classical,
    settings: formOf(settings),
    asPublished,
  }));
}

export function protocols(): ProtocolInfo[] {
  return tracingProtocols.map(({ name, title, description, byTime }) => ({ name, title, description, byTime }));
}

export async function plan({ datasetFolder, request }: RunInput): Promise<PlanSummary> {
  const log = await cachedLog(datasetFolder);
  const { settings, seed, protocol, split, testFrom, folds, notes } = planRun(log, request);
  const hasGivenSplit = givenSplit(log) !== undefined;
  return { settings, seed, protocol, split, testFrom, hasGivenSplit, folds: folds.map(({ fold }) => fold), notes };
}

interface TrainingInput extends RunInput, Pick<TrainingJob, 'version'> {
  checkpointFolder: string;
  folder: string;
}

export async function train(
  { datasetFolder, request, version, checkpointFolder, folder }: TrainingInput,
  onProgress: (progress: RunProgress) => void,
): Promise<RunResult> {
  const log = await cachedLog(datasetFolder);
  const asQueued = version === FIRST_RELEASE ? requestOfFirstRelease(request, log) : request;
  return writeRun(folder, await runTracing(log, asQueued, { checkpointFolder, onProgress }));
}
