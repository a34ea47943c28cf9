import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openDevice } from '../../engine/devices';
import { score } from '../../statistics/scores';
import { copyScoresOf, type SetScores } from '../../studies/runs';
import { planOfSet } from '../../studies/set-plan';
import type { TracingStudy } from '../../studies/study';
import type { Log } from '../../tracing/log';
import { testPredictionsCsv } from '../../tracing/predictions-csv';
import { runFold } from '../../tracing/run-fold';
import { furtherScoresOf, outcomesOf, type Predictions } from '../../tracing/scoring';
import { encodeModel } from '../../tracing/trained-model';
import { scoreWithoutCopies } from '../../tracing/without-copies';
import { modelFile } from '../training/run-files';
import { writeScored } from '../training/scored-files';
import type { Outcome, RunContext } from './run-context';

/** Writes a fold's predictions among the run's files and scores them, whichever program made them. */
export async function storeTestPredictions(
  into: string,
  log: Log,
  fold: number,
  predictions: Predictions,
): Promise<Omit<SetScores, 'validation'>> {
  const outcomes = outcomesOf(log, predictions);
  const scored = {
    groups: Float32Array.from(predictions.students),
    truths: Float32Array.from(outcomes),
    predicted: predictions.chances,
  };
  await writeScored(into, 0, scored, testPredictionsCsv(log, [{ fold, predictions }]));
  const { auc: test, accuracy, logLoss, predictions: count } = score(outcomes, predictions.chances);
  const others = { accuracy, logLoss, ...furtherScoresOf(log, predictions) };
  return { test, others, count, ...copyScoresOf(count, scoreWithoutCopies(log, predictions)) };
}

export async function runTracingFold(
  study: TracingStudy,
  { folder, run, into, device, onFraction }: RunContext,
): Promise<Outcome> {
  const [set] = run.sets;
  const log = await folder.readData('log', study.sets[set].log.hash);
  const plan = planOfSet(study, set, log, { ...run, device, folds: [run.fold as number] });
  const { result, model, predictions, notes } = await runFold(plan, plan.folds[0], await openDevice(device), {
    checkpointFile: join(folder.checkpointFolder(run.key), 'training.safetensors'),
    onProgress: ({ fraction }) => onFraction(fraction),
  });
  const scores = await storeTestPredictions(into, plan.log, result.fold, predictions);
  await writeFile(modelFile(into, result.fold), encodeModel(model));
  const others = { ...scores.others, bestEpoch: result.bestEpoch };
  return { scores: [{ ...scores, validation: result.validationAuc, others }], notes: [...plan.notes, ...notes] };
}
