import { Refusal } from '../common/refusal';
import { checkExperiment, type Domain, splitDomain } from '../grading/experiment';
import { type BaseSummary, type Draft, expandDesign, type StudyInputs } from './design';
import { gradingSeconds } from './effort';
import type { StoredSource, Study } from './study';

const sourceOf = ({ hash, import: recipe }: StoredSource): StoredSource => ({ hash, import: recipe });

export async function prepareGrading(draft: Draft<'grading'>, inputs: StudyInputs): Promise<Study> {
  const domains: Domain[] = [];
  const sets = [];
  for (const set of draft.sets) {
    const answers = await inputs.find('answers', set.answers, set.name);
    const test = set.test && (await inputs.find('answers', set.test, `${set.name} (test)`));
    const textbook = set.textbook && (await inputs.find('textbook', set.textbook, `${set.name} (textbook)`));
    if (test?.hash === answers.hash) throw new Refusal(`${set.name} would be tested on the answers that it trains on.`);
    domains.push(splitDomain({ ...set, answers: answers.data, test: test?.data, paragraphs: textbook?.data }));
    sets.push({
      ...set,
      answers: sourceOf(answers),
      test: test && sourceOf(test),
      textbook: textbook && sourceOf(textbook),
    });
  }
  const bases = new Map<string, BaseSummary>();
  for (const model of new Set(draft.arms.map((arm) => arm.model))) bases.set(model, await inputs.describeBase(model));
  return {
    ...draft,
    sets,
    revisions: Object.fromEntries([...bases].map(([model, { revision }]) => [model, revision])),
    ...expandDesign(
      draft,
      (_, settings) => checkExperiment(domains, settings),
      (model, settings) => gradingSeconds(domains, bases.get(model)?.millions ?? 0, settings),
    ),
  };
}
