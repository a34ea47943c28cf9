import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { predictionFinder } from '../../src/features/studies/outside/find-predictions';
import { hashOfData } from '../../src/studies/data-hash';
import type { StudyInputs } from '../../src/studies/design';
import { prepareStudy } from '../../src/studies/prepare';
import { type RunRecord, runsOf, type StudyRun } from '../../src/studies/runs';
import { draftSchema, parsedAs, type Study } from '../../src/studies/study';
import { classLog } from '../e2e/support/files';
import { simulatedLog } from '../support/logs';
import { markedAnswers, paragraphs } from '../support/marked-answers';
import { temporaryFolder } from '../support/temporary-folder';

export const arm = (model: string, settings = {}, label = model) => ({ label, model, settings });

/** Prepares a tracing study of BiDKT on a simulated log, but for the changes. */
export function prepared(changes: object = {}, log = simulatedLog(10, 12)) {
  const answers = markedAnswers(120);
  const data = { log, answers, labelled: answers, textbook: paragraphs };
  const inputs: StudyInputs = {
    find: async (kind) => ({ data: data[kind] as never, hash: hashOfData(kind, data[kind] as never) }),
    findPredictions: predictionFinder({ studies: [] }),
    describeBase: async () => ({ revision: 'abc', millions: 10 }),
  };
  const draft = { name: 'Test', kind: 'tracing', sets: [{ name: 'Class', log: {} }], arms: [arm('bidkt')], ...changes };
  return Promise.resolve().then(() => prepareStudy(parsedAs('The study', draftSchema, draft), inputs));
}

/** Made-up scores for the runs that `scoresOf` gives any for. */
export function recordsOf(study: Study, scoresOf: (run: StudyRun) => [validation: number, test: number] | undefined) {
  const records = new Map<string, RunRecord>();
  for (const run of runsOf(study)) {
    const [validation, test] = scoresOf(run) ?? [];
    if (validation && test)
      records.set(run.key, { scores: [{ validation, test, others: {}, count: 1 }], seconds: 1, notes: [] });
  }
  return records;
}

/** A study file and its log, in a new folder. */
export function studyOnDisk(changes: object = {}, folder = temporaryFolder()) {
  writeFileSync(join(folder, 'class.csv'), classLog(['Counting', 'Adding', 'Fractions']));
  const sets = [{ name: 'Class', log: { paths: ['class.csv'] } }];
  const study = { name: 'Test', kind: 'tracing', sets, folds: [1, 2], arms: [arm('bkt'), arm('logistic')], ...changes };
  writeFileSync(join(folder, 'test.json'), JSON.stringify(study));
  return {
    folder,
    file: join(folder, 'test.json'),
    results: join(folder, 'test.results'),
    env: { TRACEMARK_HOME: join(folder, 'home') },
  };
}
