// The paper's experiment on adaptation, which a grading study runs for each of its arms and seeds.
import { z } from 'zod';
import { Refusal } from '../common/refusal';
import { checkSettings, setting } from '../common/settings';
import { mapValues } from '../engine/arrays';
import { adapt, type AdaptationReport } from './adaptation/adapt';
import type { Domain, DomainPredictions } from './domain';
import { checkMarksVary, checkQuestionsGiven, fineTune, UNCALIBRATED_NOTE } from './fine-tune';
import { withSuggester } from './grader/suggester';
import type { OpenModel } from './models/open-model';
import { adaptationSettings, fineTuningSettings } from './settings';
import type { StageOptions } from './stage';
import { fineTuneForTarget } from './target-head';
import { testGrader } from './test-grader';
import { hasMark } from './types';

const ADAPT = 'adapt.';
const FINE_TUNE = 'fineTune.';

function prefixed(prefix: string, stage: string, shape: Record<string, z.ZodType>): Record<string, z.ZodType> {
  const titled = mapValues(shape, (schema) =>
    schema.meta({ ...schema.meta(), title: `${stage}: ${schema.meta()?.title?.toLowerCase()}` }),
  );
  return Object.fromEntries(Object.entries(titled).map(([key, schema]) => [prefix + key, schema]));
}

function unprefixed(prefix: string, settings: Record<string, unknown>): Record<string, unknown> {
  const entries = Object.entries(settings).filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(entries.map(([key, value]) => [key.slice(prefix.length), value]));
}

/** What an arm adapts on, then both stages' own settings. Calibration changes no suggested mark, so it is left out. */
export const experimentSettings = z.strictObject({
  textbooks: setting(z.boolean(), false, 'Adapt on textbooks', "Adapt on the paragraphs of the seen domains' books."),
  pairs: setting(
    z.enum(['none', 'seen', 'all']),
    'none',
    'Adapt on question-answer pairs',
    'Which domains give their questions, references and correct training answers.',
  ),
  ...prefixed(ADAPT, 'Adaptation', adaptationSettings.shape),
  ...prefixed(FINE_TUNE, 'Fine-tuning', fineTuningSettings.omit({ calibrationShare: true }).shape),
});

export type ExperimentSettings = z.infer<typeof experimentSettings> & Record<string, unknown>;

export interface ExperimentOutcome {
  domains: DomainPredictions[];
  /** Absent for an arm that does not adapt. */
  adaptation?: AdaptationReport;
  notes: string[];
}

function adaptationText(domains: Domain[], { textbooks, pairs }: ExperimentSettings): Parameters<typeof adapt>[1] {
  const seen = domains.filter((domain) => domain.seen);
  const paragraphs = textbooks ? seen.flatMap((domain) => domain.paragraphs) : [];
  const pairDomains = { none: [], seen, all: domains }[pairs];
  if (textbooks && paragraphs.length === 0) throw new Refusal('It adapts on textbooks, but no seen domain has one.');
  if (pairs !== 'none' && pairDomains.length === 0)
    throw new Refusal("It adapts on the seen domains' pairs, but no domain is seen.");
  const unmarked = pairDomains.find(({ training }) => !training.some(({ mark }) => mark === 'correct'));
  if (unmarked && unmarked.target.kind !== 'marks')
    throw new Refusal(`It adapts on correct answers, but no label of ${unmarked.name} was imported as correct.`);
  // Two domains may each have a question "1".
  const answers = pairDomains.flatMap(({ training }, domain) =>
    training
      .filter(hasMark)
      .map((answer) => ({ ...answer, question: { ...answer.question, id: `${domain}/${answer.question.id}` } })),
  );
  return { paragraphs, answers };
}

function checkTrainable({ name, target, training }: Domain): void {
  if (training.length === 0) throw new Refusal(`It is fine-tuned, but ${name} has no answers to train on.`);
  if (target.kind === 'marks') checkMarksVary(training.filter(hasMark));
  if (training.every(({ truth }) => truth === training[0].truth))
    throw new Refusal(`Every answer of ${name} to train on has "${training[0].label}", so there is nothing to learn.`);
}

/** The settings with their defaults, or a refusal if they cannot run on these domains. */
export function checkExperiment(domains: Domain[], given: Record<string, unknown>): ExperimentSettings {
  const settings: ExperimentSettings = checkSettings('A grading study', experimentSettings, given);
  domains.forEach(checkTrainable);
  adaptationText(domains, settings);
  if (settings[`${FINE_TUNE}question`] === 'on') for (const { training } of domains) checkQuestionsGiven(training);
  return settings;
}

async function fineTuneAndTest(
  start: OpenModel,
  domain: Domain,
  settings: ExperimentSettings,
  options: StageOptions,
): Promise<DomainPredictions & { notes: string[] }> {
  const fineTuning = fineTuningSettings.parse({ ...unprefixed(FINE_TUNE, settings), calibrationShare: 0 });
  if (domain.target.kind !== 'marks') return fineTuneForTarget(start, domain, fineTuning, options);
  const { model, notes } = await fineTune(start, domain.training.filter(hasMark), fineTuning, options);
  const predictions = await withSuggester(model, options.device, (suggester) =>
    testGrader(suggester, domain, { marks: 0, reserved: 0, seed: 0 }, { signal: options.signal }),
  );
  return { ...predictions, notes: notes.filter((note) => note !== UNCALIBRATED_NOTE) };
}

/** One arm of the paper's experiment: adapts one model, then fine-tunes and tests a copy of it on each domain. */
export async function runExperiment(
  base: OpenModel,
  domains: Domain[],
  given: Record<string, unknown>,
  { onFraction, ...options }: Omit<StageOptions, 'onProgress'> & { onFraction(fraction: number): void },
): Promise<ExperimentOutcome> {
  const settings = checkExperiment(domains, given);
  const text = adaptationText(domains, settings);
  const adapts = text.paragraphs.length + text.answers.length > 0;
  const stages = domains.length + Number(adapts);
  const duringStage = (done: number): StageOptions => ({
    ...options,
    onProgress: ({ stage, fraction }) => onFraction((done + (stage === 'warming' ? 0 : fraction)) / stages),
  });
  const adapted = adapts
    ? await adapt(base, text, adaptationSettings.parse(unprefixed(ADAPT, settings)), duringStage(0))
    : undefined;
  const start = adapted?.model ?? base;
  const outcomes: DomainPredictions[] = [];
  const notes = [...(adapted?.notes ?? [])];
  for (const domain of domains) {
    const outcome = await fineTuneAndTest(start, domain, settings, duringStage(Number(adapts) + outcomes.length));
    outcomes.push(outcome);
    notes.push(...outcome.notes.map((note) => `${domain.name}: ${note}`));
  }
  return { domains: outcomes, adaptation: adapted?.report, notes };
}
