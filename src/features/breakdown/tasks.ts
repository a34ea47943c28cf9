import { breakDown } from '../../breakdown/break-down';
import { casesOfEvaluation, gradingCases } from '../../breakdown/grading-cases';
import { type TestedFold, tracingCases, tracingCasesWithoutLog } from '../../breakdown/tracing-cases';
import type { Breakdown, Cases } from '../../breakdown/types';
import type { Evaluation } from '../../grading/evaluate';
import { MARKS } from '../../grading/types';
import { foldRows } from '../../tracing/fold-rows';
import type { Log } from '../../tracing/log';
import { logUnder } from '../../tracing/protocols';
import { byFold, readPredictionsFile } from '../../tracing/read-predictions';
import type { RunResult } from '../../tracing/run-types';
import { timeSplit } from '../../tracing/time-split';
import { readStoredLog } from '../datasets/log-files';
import { readGradedAnswers } from '../graders/graded-answers';
import { StudyFolder } from '../studies/study-folder';
import { modelFile, predictionsFile, readModel } from '../training/run-files';
import { casesOfStudy } from './study-cases';
import type { StudyChoice } from './types';

export interface StoredRun {
  folder: string;
  result: RunResult;
  /** Unless the data set has been deleted. */
  datasetFolder?: string;
  fold?: number;
}

export interface StoredGrader {
  folder: string;
  evaluation: Evaluation;
}

type OnProgress = (fraction: number) => void;

/** A run does not record how its split was asked for, but each fold's model names its training students. */
async function trainingRowsOf({ folder, result }: StoredRun, log: Log, fold: number): Promise<Uint32Array> {
  const plan = { log, protocol: result.protocol };
  if (result.testFrom !== undefined) return foldRows(plan, timeSplit(log, result.testFrom).folds[0]).train.rows;
  // An id that is in both the training and the test files comes first as a training student.
  const students = new Map(log.students.map((name, student) => [name, student] as const).reverse());
  const { trainedOn } = await readModel(modelFile(folder, fold));
  const train = trainedOn.flatMap((name) => students.get(name) ?? []);
  return foldRows(plan, { fold, train, valid: [], test: [] }).train.rows;
}

async function casesOfRun(run: StoredRun): Promise<Cases> {
  const { folder, result, datasetFolder } = run;
  const responses = byFold(await readPredictionsFile(predictionsFile(folder), 'utf-8'), result.folds);
  const chosen = result.folds
    .map(({ fold }, index) => ({ fold, responses: responses[index] }))
    .filter(({ fold }) => fold === (run.fold ?? fold));
  if (!datasetFolder) {
    return tracingCasesWithoutLog(
      chosen.flatMap((fold) => fold.responses),
      'The data set has been deleted, and with it the groups and the training responses to each item.',
    );
  }
  const log = logUnder(result.protocol, await readStoredLog(datasetFolder));
  const folds: TestedFold[] = [];
  for (const { fold, responses } of chosen)
    folds.push({ responses, trainingRows: await trainingRowsOf(run, log, fold) });
  return tracingCases(log, folds);
}

export async function ofRun(run: StoredRun, onProgress: OnProgress): Promise<Breakdown> {
  return breakDown(await casesOfRun(run), onProgress);
}

export async function ofGrader({ folder, evaluation }: StoredGrader, onProgress: OnProgress): Promise<Breakdown> {
  const answers = await readGradedAnswers(folder);
  return breakDown(answers ? gradingCases(answers, MARKS) : casesOfEvaluation(evaluation), onProgress);
}

export async function ofStudy(input: StudyChoice & { folder: string }, onProgress: OnProgress): Promise<Breakdown> {
  return breakDown(await casesOfStudy(new StudyFolder(input.folder), input), onProgress);
}

export async function ofPredictionsFile(path: string, onProgress: OnProgress): Promise<Breakdown> {
  const note =
    'Predictions alone do not say how rare an item was, and give groups only in a column "group". A saved run, or "tracemark train --breakdown", has both from its log.';
  return breakDown(tracingCasesWithoutLog(await readPredictionsFile(path), note), onProgress);
}
