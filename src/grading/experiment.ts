// The paper's experiment on adaptation, which a grading study runs for each of its arms and seeds.
import { z } from 'zod';
import { Random } from '../common/random';
import { Refusal } from '../common/refusal';
import { checkSettings, setting } from '../common/settings';
import { someOf } from '../common/wording';
import { mapValues } from '../engine/arrays';
import { adapt, type AdaptationReport } from './adaptation/adapt';
import { groupByQuestion, holdOut } from './answer-groups';
import { evaluate, type Evaluation } from './evaluate';
import { checkMarksVary, checkQuestionsGiven, fineTune, UNCALIBRATED_NOTE } from './fine-tune';
import type { Suggestion } from './grader/grader';
import { withSuggester } from './grader/suggester';
import type { OpenModel } from './models/open-model';
import { adaptationSettings, fineTuningSettings } from './settings';
import type { StageOptions } from './stage';
import type { MarkedAnswer } from './types';

const TEST_SHARE = 1 / 3;
const VALIDATION_SHARE = 0.1;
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

export interface DomainData {
  name: string;
  seen: boolean;
  answers: MarkedAnswer[];
  test?: MarkedAnswer[];
  paragraphs?: string[];
  /** Values of the answers' own domain column. */
  leaveOut: string[];
}

export interface Domain extends Pick<DomainData, 'name' | 'seen'> {
  paragraphs: string[];
  training: MarkedAnswer[];
  validation: MarkedAnswer[];
  test: MarkedAnswer[];
}

export interface DomainOutcome {
  validation: Evaluation;
  test: Evaluation;
  suggestions: Suggestion[];
  notes: string[];
}

export interface ExperimentOutcome {
  domains: DomainOutcome[];
  /** Absent for an arm that does not adapt. */
  adaptation?: AdaptationReport;
  notes: string[];
}

/** The split depends on the answers alone, so that every arm and seed shares it. */
export function splitDomain({ name, seen, answers, test, paragraphs = [], leaveOut }: DomainData): Domain {
  const absent = leaveOut.filter((part) => !answers.some(({ domain }) => domain === part));
  if (absent.length > 0) throw new Refusal(`${name} has no part called ${someOf(absent)} to leave out.`);
  const wanted = ({ domain }: MarkedAnswer): boolean => !leaveOut.includes(domain);
  const random = new Random('experiment split');
  const splits = groupByQuestion(answers.filter(wanted)).map((group) => holdOut(group, test ? 0 : TEST_SHARE, random));
  const { kept: training, heldOut: validation } = holdOut(
    splits.flatMap(({ kept }) => kept),
    VALIDATION_SHARE,
    random,
  );
  const tested = test?.filter(wanted) ?? splits.flatMap(({ heldOut }) => heldOut);
  if (validation.length === 0 || tested.length === 0)
    throw new Refusal(`${name} has too few answers to train, validate and test on.`);
  checkMarksVary(training);
  return { name, seen, paragraphs, training, validation, test: tested };
}

function adaptationText(domains: Domain[], { textbooks, pairs }: ExperimentSettings): Parameters<typeof adapt>[1] {
  const seen = domains.filter((domain) => domain.seen);
  const paragraphs = textbooks ? seen.flatMap((domain) => domain.paragraphs) : [];
  const pairDomains = { none: [], seen, all: domains }[pairs];
  if (textbooks && paragraphs.length === 0) throw new Refusal('It adapts on textbooks, but no seen domain has one.');
  if (pairs !== 'none' && pairDomains.length === 0)
    throw new Refusal("It adapts on the seen domains' pairs, but no domain is seen.");
  // Two domains may each have a question "1".
  const answers = pairDomains.flatMap(({ training }, domain) =>
    training.map((answer) => ({ ...answer, question: { ...answer.question, id: `${domain}/${answer.question.id}` } })),
  );
  return { paragraphs, answers };
}

/** The settings with their defaults, or a refusal if they cannot run on these domains. */
export function checkExperiment(domains: Domain[], given: Record<string, unknown>): ExperimentSettings {
  const settings: ExperimentSettings = checkSettings('A grading study', experimentSettings, given);
  adaptationText(domains, settings);
  if (settings[`${FINE_TUNE}question`] === 'on') for (const { training } of domains) checkQuestionsGiven(training);
  return settings;
}

async function fineTuneAndTest(
  start: OpenModel,
  domain: Domain,
  settings: ExperimentSettings,
  options: StageOptions,
): Promise<DomainOutcome> {
  const fineTuning = fineTuningSettings.parse({ ...unprefixed(FINE_TUNE, settings), calibrationShare: 0 });
  const { model, notes } = await fineTune(start, domain.training, fineTuning, options);
  return withSuggester(model, options.device, async (suggester) => {
    const test = await evaluate(suggester, domain.test, { signal: options.signal });
    const validation = await evaluate(suggester, domain.validation, { signal: options.signal });
    return {
      validation: validation.evaluation,
      test: test.evaluation,
      suggestions: test.suggestions,
      notes: notes.filter((note) => note !== UNCALIBRATED_NOTE).map((note) => `${domain.name}: ${note}`),
    };
  });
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
  const outcomes: DomainOutcome[] = [];
  for (const domain of domains)
    outcomes.push(await fineTuneAndTest(start, domain, settings, duringStage(Number(adapts) + outcomes.length)));
  const notes = [...(adapted?.notes ?? []), ...outcomes.flatMap((outcome) => outcome.notes)];
  return { domains: outcomes, adaptation: adapted?.report, notes };
}
