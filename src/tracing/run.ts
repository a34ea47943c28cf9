import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { openDevice } from '../engine/devices';
import { calibrationBins } from '../statistics/calibration';
import { meanFurtherScores } from '../statistics/further-scores';
import { meanScores, rocCurve } from '../statistics/scores';
import { standardDeviation } from '../statistics/summary';
import { withoutLaterSettings } from './first-release';
import { type Lane, laneInThisThread } from './lane';
import type { Log } from './log';
import { planRun, type RunPlan, type TrainingRequest } from './plan';
import { testPredictionsCsv } from './predictions-csv';
import type { FoldOutcome } from './run-fold';
import { RunProgressReporter } from './run-progress';
import type { RunProgress, RunResult } from './run-types';
import { outcomesOf } from './scoring';
import type { Fold } from './splits';
import { threadLanes } from './thread-lanes';
import { encodeModel, type TrainedModel } from './trained-model';
import { meanWithoutCopies, notesOnCopies } from './without-copies';

export interface RunHooks {
  signal?: AbortSignal;
  onProgress?(progress: RunProgress): void;
  /** The same request on the same log resumes from this folder, to the same result. */
  checkpointFolder?: string;
}

export interface RunOutcome {
  result: RunResult;
  /** One for each of `result.folds`. */
  models: TrainedModel[];
  predictionsCsv(): Iterable<string>;
}

/** A hash of everything that decides a fold's training, so that no other run resumes from its checkpoint. */
function checkpointName({ log, model, settings, protocol, seed, origin }: RunPlan, fold: Fold): string {
  const keyed = withoutLaterSettings(model, settings);
  const hash = createHash('sha256').update(JSON.stringify([model, keyed, protocol, seed, fold, log.skillSets]));
  for (const column of [log.starts, log.skillSet, log.item, log.time, log.correct, ...Object.values(log.details ?? {})])
    hash.update(column);
  if (origin) hash.update(encodeModel(origin.model));
  return hash.digest('hex').slice(0, 16);
}

function summarise(plan: RunPlan, outcomes: FoldOutcome[], device: string, seconds: number): RunResult {
  const folds = outcomes.map(({ result }) => result);
  const aucs = folds.flatMap(({ auc }) => auc ?? []);
  const labels = Buffer.concat(outcomes.map(({ predictions }) => outcomesOf(plan.log, predictions)));
  const chances = new Float32Array(labels.length);
  let filled = 0;
  for (const { predictions } of outcomes) {
    chances.set(predictions.chances, filled);
    filled += predictions.chances.length;
  }
  const undefinedAucs = folds
    .filter(({ auc }) => auc === null)
    .map(
      ({ fold }) => `The AUC of fold ${fold} is undefined, because only one outcome occurs among its test responses.`,
    );

  const scores = { ...meanScores(folds), ...meanFurtherScores(folds), withoutCopies: meanWithoutCopies(folds) };
  const notes = [...notesOnCopies(scores), ...plan.notes, ...outcomes.flatMap(({ notes }) => notes), ...undefinedAucs];

  return {
    model: plan.model,
    protocol: plan.protocol,
    split: plan.split,
    origin: plan.origin?.name,
    testFrom: plan.testFrom,
    ...scores,
    aucSpread: standardDeviation(aucs),
    device,
    seed: plan.seed,
    seconds,
    settings: plan.settings,
    notes: [...new Set(notes)],
    folds,
    curves: outcomes.flatMap(({ curve }) => curve),
    roc: rocCurve(labels, chances),
    calibration: calibrationBins(labels, chances),
  };
}

/** The first failure stops the other lanes, which save their checkpoints before it is thrown. */
async function runFolds(plan: RunPlan, lanes: Lane[], hooks: RunHooks): Promise<FoldOutcome[]> {
  const reporter = new RunProgressReporter(plan.folds.length, hooks.onProgress);
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(hooks.signal ? [hooks.signal] : [])]);
  const waiting = [...plan.folds.entries()];
  const outcomes: FoldOutcome[] = [];
  async function work(lane: Lane): Promise<void> {
    for (let next = waiting.shift(); next && !failure.signal.aborted; next = waiting.shift()) {
      const [index, fold] = next;
      const checkpointFile =
        hooks.checkpointFolder && join(hooks.checkpointFolder, `${checkpointName(plan, fold)}.safetensors`);
      reporter.foldStarted(fold.fold);
      outcomes[index] = await lane.run({ fold, checkpointFile }, signal, (progress) =>
        reporter.update(fold.fold, progress),
      );
      reporter.foldDone(fold.fold, outcomes[index].curve);
    }
  }
  await Promise.all(
    lanes.map((lane) =>
      work(lane)
        .catch((error) => failure.abort(hooks.signal?.reason ?? error))
        .finally(lane.close),
    ),
  );
  failure.signal.throwIfAborted();
  return outcomes;
}

/** Trains and tests a model on each fold that the request asks for. */
export async function runTracing(log: Log, request: TrainingRequest, hooks: RunHooks = {}): Promise<RunOutcome> {
  const started = performance.now();
  const plan = planRun(log, request);
  const device = await openDevice(request.device);
  const lanes = (device.name === 'cpu' && threadLanes(plan)) || [laneInThisThread(plan, device)];
  const outcomes = await runFolds(plan, lanes, hooks);
  const predictions = outcomes.map(({ result, predictions }) => ({ fold: result.fold, predictions }));
  return {
    result: summarise(plan, outcomes, device.name, (performance.now() - started) / 1000),
    models: outcomes.map(({ model }) => model),
    predictionsCsv: () => testPredictionsCsv(plan.log, predictions),
  };
}
