// Checks a draft against its data, and fills in all that it leaves to defaults.
import { devDependencies, version } from '../../package.json';
import { Refusal } from '../common/refusal';
import { someOf } from '../common/wording';
import { checkExperiment, type Domain, splitDomain } from '../grading/experiment';
import { benchmarkOf } from '../tracing/catalogue';
import { findModel, parseSettings } from '../tracing/models';
import { planRun, type RunPlan } from '../tracing/plan';
import { configurationsOf, MOST_RUNS, tooManyRuns } from './configurations';
import type { DataKind, DataKinds } from './data-hash';
import { gradingSeconds, tracingSeconds } from './effort';
import { hasPublishedSettings } from './published-settings';
import { type Arm, type Source, type StoredSource, type Study, STUDY_FORMAT, type StudyDraft } from './study';

type Draft<Kind> = Extract<StudyDraft, { kind: Kind }>;
type Settings = Arm['settings'];

interface BaseSummary {
  revision: string;
  /** Of weights in its layers. */
  millions: number;
}

export interface StudyInputs {
  /** @param name Of the data set, for messages. */
  find<Kind extends DataKind>(
    kind: Kind,
    source: Source,
    name: string,
  ): Promise<{ data: DataKinds[Kind] } & StoredSource>;
  describeBase(model: string): Promise<BaseSummary>;
}

const currentVersions = (): Study['versions'] => ({
  tracemark: version,
  node: process.versions.node,
  onnxruntime: devDependencies['onnxruntime-node'],
  platform: `${process.platform}-${process.arch}`,
});

const sourceOf = ({ hash, import: recipe }: StoredSource): StoredSource => ({ hash, import: recipe });

/** Starts any refusal with the part of the study that it is about. */
function withSubject<Result>(subject: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${subject}: ${error.message}`) : error;
  }
}

function refuseRepeats(what: string, names: string[]): void {
  const repeated = names.filter((name, index) => names.indexOf(name) !== index);
  if (repeated.length > 0) throw new Refusal(`Two ${what} are called ${someOf(repeated)}. Rename one.`);
}

/** Fills in every arm's defaults, and expands and checks the varied settings. */
function expandDesign(
  draft: StudyDraft,
  complete: (model: string, settings: Settings) => object,
  secondsOf: (model: string, settings: Settings) => number[],
): Pick<Study, 'format' | 'versions' | 'arms' | 'configurations'> {
  const check = ({ label, model }: Arm, settings: Settings): Settings =>
    withSubject(label, () => complete(model, settings) as Settings);
  const arms = draft.arms.map((arm) => ({ ...arm, settings: check(arm, arm.settings) }));
  const configurations = configurationsOf(arms, draft.vary, check).map(({ arm, varied }) => {
    const { model } = arms[arm];
    const settings = { ...arms[arm].settings, ...varied };
    const asPublished = draft.kind === 'tracing' ? hasPublishedSettings(model, settings) : undefined;
    return { arm, varied, seconds: secondsOf(model, settings), asPublished };
  });
  return { format: STUDY_FORMAT, versions: currentVersions(), arms, configurations };
}

async function prepareTracing(draft: Draft<'tracing'>, inputs: StudyInputs): Promise<Study> {
  const plans: RunPlan[] = [];
  const sets = [];
  for (const { name, log: source, protocol } of draft.sets) {
    const { data: log, ...stored } = await inputs.find('log', source, name);
    const plan = withSubject(name, () => planRun(log, { model: 'bidkt', protocol, foldCount: draft.foldCount }));
    const all = plan.folds.map(({ fold }) => fold);
    const folds = all.filter((fold) => draft.folds?.includes(fold) ?? true);
    if (folds.length === 0) throw new Refusal(`${name} has none of the chosen folds. It has: ${all.join(', ')}.`);
    plans.push(plan);
    sets.push({ name, log: stored, protocol: plan.protocol, folds, benchmark: benchmarkOf(log, plan.protocol)?.id });
  }
  const used = sets.flatMap(({ folds }) => folds);
  const missing = draft.folds?.find((fold) => !used.includes(fold));
  if (missing !== undefined) throw new Refusal(`No data set in this study has a fold ${missing}.`);

  const complete = (name: string, given: Settings): object => {
    const model = findModel(name);
    const settings = parseSettings(model, given);
    plans.forEach(({ log }, set) => withSubject(draft.sets[set].name, () => model.checkLog?.(settings, log)));
    return settings;
  };
  return {
    ...draft,
    sets,
    ...expandDesign(draft, complete, (model, settings) => plans.map((plan) => tracingSeconds(plan, model, settings))),
  };
}

async function prepareGrading(draft: Draft<'grading'>, inputs: StudyInputs): Promise<Study> {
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

/** Refuses whatever would stop a run of the study, before any starts. */
export async function prepareStudy(draft: StudyDraft, inputs: StudyInputs): Promise<Study> {
  const labels = draft.arms.map(({ label }) => label);
  const names = draft.sets.map(({ name }) => name);
  refuseRepeats('models', labels);
  refuseRepeats('data sets', names);
  const study = await (draft.kind === 'tracing' ? prepareTracing(draft, inputs) : prepareGrading(draft, inputs));
  const foldCount = study.kind === 'tracing' ? study.sets.flatMap(({ folds }) => folds).length : 1;
  const runs = foldCount * study.configurations.length * study.seeds.length;
  if (runs > MOST_RUNS) throw tooManyRuns(runs);
  return study;
}
