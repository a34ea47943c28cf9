import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../common/refusal';
import { openDevice } from '../../engine/devices';
import { type Domain, runExperiment, splitDomain } from '../../grading/experiment';
import { trainingStart } from '../../grading/models/bases';
import { openModel } from '../../grading/models/open-model';
import { MARKS } from '../../grading/types';
import { copyScoresOf, hasEarlierAdaptation, type RunRecord, runsOf, type StudyRun } from '../../studies/runs';
import type { GradingStudy, TracingStudy } from '../../studies/study';
import { csvLines } from '../../tables/write-csv';
import { planRun } from '../../tracing/plan';
import { testPredictionsCsv } from '../../tracing/predictions-csv';
import { runFold } from '../../tracing/run-fold';
import { outcomesOf } from '../../tracing/scoring';
import { encodeModel } from '../../tracing/trained-model';
import { modelFile } from '../training/run-files';
import { writeScored } from '../training/scored-files';
import { StudyFolder } from './study-folder';
import { revisionOf } from './study-inputs';

interface StudyRunInput {
  folder: string;
  key: string;
  modelsFolder: string;
  device?: string;
  /** How many cores the run may use. */
  threads?: number;
}

interface RunContext extends Pick<StudyRunInput, 'modelsFolder' | 'device'> {
  folder: StudyFolder;
  run: StudyRun;
  /** Where the run's files go. */
  into: string;
  onFraction(fraction: number): void;
}

type Outcome = Omit<RunRecord, 'seconds'>;

const REPORT_MILLISECONDS = 250;

async function runTracingFold(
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
  const scores = { validation, test, others: { accuracy, logLoss, bestEpoch }, count };
  return { scores: [{ ...scores, ...copyScoresOf(count, result.withoutCopies) }], notes: [...plan.notes, ...notes] };
}

async function runGradingDomains(
  study: GradingStudy,
  { folder, run, into, device, modelsFolder, onFraction }: RunContext,
): Promise<Outcome> {
  if (hasEarlierAdaptation(run)) {
    throw new Refusal(
      'This study began in version 0.1.0, which adapted in another way, so this run would not compare with its others. Save its study file, and open that to run it anew.',
    );
  }
  const domains: Domain[] = [];
  for (const set of study.sets) {
    const answers = await folder.readData('answers', set.answers.hash);
    const test = set.test && (await folder.readData('answers', set.test.hash));
    const paragraphs = set.textbook && (await folder.readData('textbook', set.textbook.hash));
    domains.push(splitDomain({ ...set, answers, test, paragraphs }));
  }
  const start = trainingStart(run.model);
  const base = await openModel(start.name, { cacheFolder: modelsFolder });
  if (revisionOf(base) !== study.revisions[run.model])
    throw new Refusal(`${run.model} has other weights than when this study began.`);
  const options = { seed: run.seed, device, checkpointFolder: folder.checkpointFolder(run.key), onFraction };
  const { domains: outcomes, adaptation, notes } = await runExperiment(base, domains, run.settings, options);

  for (const [part, { suggestions }] of outcomes.entries()) {
    const answers = domains[part].test;
    const questions = new Map([...new Set(answers.map(({ question }) => question.id))].map((id, group) => [id, group]));
    const scored = {
      groups: Float32Array.from(answers, ({ question }) => questions.get(question.id) as number),
      truths: Float32Array.from(answers, ({ mark }) => MARKS.indexOf(mark)),
      predicted: Float32Array.from(suggestions, ({ mark }) => MARKS.indexOf(mark)),
    };
    const rows = answers.map(({ question, text, mark }, index) => {
      return [question.id, text, mark, suggestions[index].mark, ...suggestions[index].chances];
    });
    const header = ['question', 'answer', 'mark', 'suggestion', ...MARKS.map((mark) => `chance_${mark}`)];
    await writeScored(into, part, scored, [csvLines([header, ...rows])]);
  }
  return {
    scores: outcomes.map(({ validation, test: { macroF1, accuracy, weightedKappa, count } }) => {
      return { validation: validation.macroF1, test: macroF1, others: { accuracy, weightedKappa }, count };
    }),
    notes: [...(start.note ? [start.note] : []), ...notes],
    adaptation: adaptation && { before: adaptation.before, after: adaptation.after },
  };
}

/** Performs one run of a study, from its checkpoint if it has one, and stores it in the study's folder. */
export async function performRun(
  { key, threads, ...input }: StudyRunInput,
  onProgress: (fraction: number) => void,
): Promise<void> {
  if (threads) process.env.TRACEMARK_THREADS = String(threads);
  const started = performance.now();
  const folder = new StudyFolder(input.folder);
  const study = folder.read();
  const run = runsOf(study).find((candidate) => candidate.key === key);
  if (!run) throw new Refusal(`The study in ${folder.path} has no run ${key}.`);
  let reportedAt = 0;
  const onFraction = (fraction: number): void => {
    if (performance.now() < reportedAt + REPORT_MILLISECONDS) return;
    reportedAt = performance.now();
    onProgress(fraction);
  };
  await folder.finish(key, async (into) => {
    const context = { ...input, folder, run, into, onFraction };
    const outcome = await (study.kind === 'tracing'
      ? runTracingFold(study, context)
      : runGradingDomains(study, context));
    return { ...outcome, seconds: (performance.now() - started) / 1000 };
  });
}
