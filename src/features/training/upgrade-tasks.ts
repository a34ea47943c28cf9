// Works out what version 0.1.0 did not store with a run: some of its scores, and some columns of its predictions.
import { readFile } from 'node:fs/promises';
import { meanFurtherScores } from '../../statistics/further-scores';
import { completePredictions } from '../../tracing/earlier-predictions';
import { logUnder } from '../../tracing/protocols';
import { byFold, furtherScoresIn, readPredictionsFile } from '../../tracing/read-predictions';
import type { RunResult } from '../../tracing/run-types';
import { meanWithoutCopies, notesOnCopies } from '../../tracing/without-copies';
import { readStoredLog } from '../datasets/log-files';

interface StoredRun {
  result: RunResult;
  predictionsFile: string;
  /** Unless the data set has been deleted. */
  datasetFolder?: string;
}

export async function upgradeRun(run: StoredRun): Promise<{ result: RunResult; csv: string }> {
  const log = run.datasetFolder ? logUnder(run.result.protocol, await readStoredLog(run.datasetFolder)) : undefined;
  const stored = await readFile(run.predictionsFile, 'utf8');
  const { csv, withoutCopies } = completePredictions(stored, run.result.folds, log);
  const folds = run.result.folds.map((fold, index) => ({ ...fold, withoutCopies: withoutCopies[index] }));
  const result = { ...run.result, folds, withoutCopies: meanWithoutCopies(folds) };
  return { result: { ...result, notes: [...notesOnCopies(result), ...result.notes] }, csv };
}

export async function withFurtherScores({ result, predictionsFile }: StoredRun): Promise<RunResult> {
  const responses = byFold(await readPredictionsFile(predictionsFile, 'utf-8'), result.folds);
  const folds = result.folds.map((fold, index) => ({ ...fold, ...furtherScoresIn(responses[index]) }));
  return { ...result, ...meanFurtherScores(folds), folds };
}
