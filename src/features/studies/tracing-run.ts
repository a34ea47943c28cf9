import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openDevice } from '../../engine/devices';
import { meanFurtherScores } from '../../statistics/further-scores';
import { copyScoresOf } from '../../studies/runs';
import type { TracingStudy } from '../../studies/study';
import { planRun } from '../../tracing/plan';
import { testPredictionsCsv } from '../../tracing/predictions-csv';
import { runFold } from '../../tracing/run-fold';
import { outcomesOf } from '../../tracing/scoring';
import { encodeModel } from '../../tracing/trained-model';
import { modelFile } from '../training/run-files';
import { writeScored } from '../training/scored-files';
import type { Outcome, RunContext } from './run-context';

export async function runTracingFold(
  study: TracingStudy,
  { folder, run, into, device, onFraction }: RunContext,
): Promise<Outcome> {
  const { log: source, protocol } = study.sets[run.sets[0]];
  const request = { ...run, protocol, device, foldCount: study.foldCount, folds: [run.fold as number] };
  const plan = planRun(await folder.readData('log', source.hash), request);
  const { result, model, predictions, notes } = await runFold(plan, plan.folds[0], await openDevice(device), {
    checkpointFile: join(folder.checkpointFolder(run.key), 'training.safetensors'),
    onProgress: ({ fraction }) => onFraction(fraction),
  });
  const scored = {
    groups: Float32Array.from(predictions.students),
    truths: Float32Array.from(outcomesOf(plan.log, predictions)),
    predicted: predictions.chances,
  };
  await writeScored(into, 0, scored, testPredictionsCsv(plan.log, [{ fold: result.fold, predictions }]));
  await writeFile(modelFile(into, result.fold), encodeModel(model));
  const { validationAuc: validation, auc: test, accuracy, logLoss, bestEpoch, predictions: count } = result;
  const scores = { validation, test, others: { accuracy, logLoss, bestEpoch, ...meanFurtherScores([result]) }, count };
  return { scores: [{ ...scores, ...copyScoresOf(count, result.withoutCopies) }], notes: [...plan.notes, ...notes] };
}
