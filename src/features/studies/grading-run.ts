import { Refusal } from '../../common/refusal';
import { type Domain, runExperiment, splitDomain } from '../../grading/experiment';
import { trainingStart } from '../../grading/models/bases';
import { openModel } from '../../grading/models/open-model';
import { MARKS } from '../../grading/types';
import { hasEarlierAdaptation } from '../../studies/runs';
import type { GradingStudy } from '../../studies/study';
import { csvLines } from '../../tables/write-csv';
import { writeScored } from '../training/scored-files';
import type { Outcome, RunContext } from './run-context';
import { revisionOf } from './study-inputs';

export async function runGradingDomains(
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
