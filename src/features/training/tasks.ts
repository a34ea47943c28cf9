import { formOf } from '../../common/settings';
import { FIRST_RELEASE, requestOfFirstRelease } from '../../tracing/first-release';
import { tracingModels } from '../../tracing/models';
import { adjustableSettings } from '../../tracing/origin';
import { planRun } from '../../tracing/plan';
import { protocols as tracingProtocols } from '../../tracing/protocols';
import { runTracing } from '../../tracing/run';
import type { RunProgress, RunRequest, RunResult } from '../../tracing/run-types';
import { givenSplit } from '../../tracing/splits';
import { cachedLog } from '../datasets/last-log';
import { readOrigin } from './read-origin';
import { writeRun } from './run-files';
import type { ModelInfo, OriginFiles, PlanSummary, ProtocolInfo, TrainingJob } from './types';

interface RunInput {
  datasetFolder: string;
  request: RunRequest;
  origin?: OriginFiles;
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
    adjustable: adjustableSettings(settings.shape),
  }));
}

export function protocols(): ProtocolInfo[] {
  return tracingProtocols.map(({ name, title, description, byTime }) => ({ name, title, description, byTime }));
}

export async function plan({ datasetFolder, request, origin }: RunInput): Promise<PlanSummary> {
  const log = await cachedLog(datasetFolder);
  const planned = planRun(log, { ...request, origin: origin && (await readOrigin(origin)) });
  const { settings, seed, protocol, split, testFrom, notes } = planned;
  const folds = planned.folds.map(({ fold }) => fold);
  const hasGivenSplit = givenSplit(log) !== undefined;
  return { settings, seed, protocol, split, testFrom, hasGivenSplit, folds, notes, origin: origin?.name };
}

interface TrainingInput extends RunInput, Pick<TrainingJob, 'version'> {
  checkpointFolder: string;
  folder: string;
}

export async function train(
  { datasetFolder, request, origin, version, checkpointFolder, folder }: TrainingInput,
  onProgress: (progress: RunProgress) => void,
): Promise<RunResult> {
  const log = await cachedLog(datasetFolder);
  const asQueued = version === FIRST_RELEASE ? requestOfFirstRelease(request, log) : request;
  const whole = { ...asQueued, origin: origin && (await readOrigin(origin)) };
  return writeRun(folder, await runTracing(log, whole, { checkpointFolder, onProgress }));
}
