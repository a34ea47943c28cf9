import { Refusal } from '../../common/refusal';
import type { Domain, DomainPredictions } from '../../grading/domain';
import { type ExperimentOutcome, runExperiment } from '../../grading/experiment';
import { openGrader } from '../../grading/grader/kinds';
import { StoredGrader } from '../../grading/grader/stored-grader';
import { Suggester } from '../../grading/grader/suggester';
import { trainingStart } from '../../grading/models/bases';
import { openModel } from '../../grading/models/open-model';
import { shippedGraderOf } from '../../grading/models/shipped-rows';
import type { Prediction } from '../../grading/targets';
import { testGrader } from '../../grading/test-grader';
import { mainMeasureOf } from '../../studies/grading/choices';
import { scoredAnswers, scoredOf } from '../../studies/grading/domains';
import { predictionsCsv } from '../../studies/grading/predictions-csv';
import { readDomain } from '../../studies/grading/read-domain';
import { measureOf, measuresFor } from '../../studies/measures';
import { answerPredictions } from '../../studies/outside/answer-splits';
import { hasEarlierAdaptation, type SetScores, type StudyRun } from '../../studies/runs';
import type { GradingStudy } from '../../studies/study';
import { writeScored } from '../training/scored-files';
import { readPredictions } from './outside/stored-predictions';
import type { Outcome, RunContext } from './run-context';
import { revisionOf, shippedRevisionOf } from './study-inputs';

function checkRevision(study: GradingStudy, model: string, revision: string): void {
  if (revision !== study.revisions[model]) throw new Refusal(`${model} has other weights than when this study began.`);
}

/** A row that has predicted every test answer is scored on the same ones as the rows that are given marks. */
function scoredAlone(
  study: GradingStudy,
  domains: Domain[],
  all: DomainPredictions[],
  { seed }: StudyRun,
): DomainPredictions[] {
  return all.map(({ validation, test }, part) => {
    const byAnswer = new Map(domains[part].test.map((answer, index) => [answer, test[index]]));
    const scored = scoredAnswers(domains[part], study.sets[part].reserved, seed as number);
    return { validation, test: scored.map((answer) => byAnswer.get(answer) as Prediction) };
  });
}

async function runFineTuned(study: GradingStudy, domains: Domain[], context: RunContext): Promise<ExperimentOutcome> {
  const { folder, run, device, modelsFolder, onFraction } = context;
  if (hasEarlierAdaptation(run)) {
    throw new Refusal(
      'This study began in version 0.1.0, which adapted in another way, so this run would not compare with its others. Save its study file, and open that to run it anew.',
    );
  }
  const start = trainingStart(run.model);
  const base = await openModel(start.name, { cacheFolder: modelsFolder });
  checkRevision(study, run.model, revisionOf(base));
  const options = { seed: run.seed, device, checkpointFolder: folder.checkpointFolder(run.key), onFraction };
  const outcome = await runExperiment(base, domains, run.settings, options);
  const notes = [...(start.note ? [start.note] : []), ...outcome.notes];
  return { ...outcome, domains: scoredAlone(study, domains, outcome.domains, run), notes };
}

async function readOutside(
  study: GradingStudy,
  domains: Domain[],
  { folder, run }: RunContext,
): Promise<ExperimentOutcome> {
  const all = await Promise.all(
    (run.predictions ?? []).map(async (hash, part) => {
      const { test, valid } = await readPredictions(folder, hash);
      const { target } = domains[part];
      return { test: answerPredictions(target, test), validation: answerPredictions(target, valid) };
    }),
  );
  return { domains: scoredAlone(study, domains, all, run), notes: [] };
}

async function runShipped(
  grader: string,
  study: GradingStudy,
  domains: Domain[],
  { folder, run, device, modelsFolder, onFraction }: RunContext,
): Promise<ExperimentOutcome> {
  const revision = await shippedRevisionOf(grader);
  checkRevision(study, run.model, revision);
  const stored = new StoredGrader(folder.judgementsFolder(`${study.versions.tracemark} ${revision}`), async () =>
    openGrader(await openModel(grader, { cacheFolder: modelsFolder }), device),
  );
  const suggester = new Suggester(stored, []);
  const outcomes: DomainPredictions[] = [];
  try {
    for (const [part, domain] of domains.entries()) {
      const budget = {
        marks: Number(run.settings.marks),
        reserved: study.sets[part].reserved ?? 0,
        seed: run.seed as number,
      };
      const onProgress = (fraction: number): void => onFraction((part + fraction) / domains.length);
      outcomes.push(await testGrader(suggester, domain, budget, { onProgress }));
    }
  } finally {
    await suggester.release();
  }
  return { domains: outcomes, notes: [] };
}

export async function runGradingDomains(study: GradingStudy, context: RunContext): Promise<Outcome> {
  const { folder, run, into } = context;
  const domains = await Promise.all(study.sets.map((set) => readDomain(folder, set)));
  const shipped = shippedGraderOf(run.model);
  const { adaptation, notes, ...outcome } = await (shipped
    ? runShipped(shipped.grader, study, domains, context)
    : (run.predictions ? readOutside : runFineTuned)(study, domains, context));

  const scores: SetScores[] = [];
  for (const [part, { validation, test }] of outcome.domains.entries()) {
    const domain = domains[part];
    const { target } = domain;
    const answers = scoredAnswers(domain, study.sets[part].reserved, run.seed as number);
    const scored = scoredOf(answers, test, domain.test);
    await writeScored(into, part, scored, [predictionsCsv(target, answers, test)]);
    const main = mainMeasureOf(study.sets[part]);
    const others = measuresFor(target).filter((measure) => measure !== main);
    scores.push({
      validation: validation.length > 0 ? measureOf(main, target, scoredOf(domain.validation, validation)) : null,
      test: measureOf(main, target, scored),
      others: Object.fromEntries(others.map((measure) => [measure, measureOf(measure, target, scored)])),
      count: answers.length,
    });
  }
  return { scores, notes, adaptation: adaptation && { before: adaptation.before, after: adaptation.after } };
}
