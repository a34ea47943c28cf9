// Estimates a run's time on one core of a recent processor. A running study corrects them by its finished runs.
import { groupByQuestion } from '../grading/answer-groups';
import type { Domain } from '../grading/domain';
import { sum } from '../statistics/summary';
import { endsBefore } from '../tracing/fold-rows';
import { findModel, parseSettings } from '../tracing/models';
import type { RunPlan } from '../tracing/plan';
import type { Arm } from './study';

const START_SECONDS = 2;
/** For a response, where the model gives no figure of its own. */
const DEFAULT_MICROSECONDS = 500;
/** For a token in training and a million weights in the layers. */
const GRADER_MICROSECONDS = 110;
const TOKENS_PER_WORD = 1.5;
/** Predicting words, and updating their table, costs about as much as layers with this many million weights. */
const WORD_MILLIONS = 6;

export function tracingSeconds({ log, folds }: RunPlan, name: string, given: Arm['settings']): number {
  const model = findModel(name);
  const ends = endsBefore(log, folds[0].cuts?.valid);
  const responses = sum(folds[0].train.map((student) => ends[student] - log.starts[student]));
  return START_SECONDS + (responses * (model.effort?.(parseSettings(model, given)) ?? DEFAULT_MICROSECONDS)) / 1e6;
}

/**
 * For each domain, with its part of the adaptation.
 *
 * @param millions Of weights in the base's layers.
 */
export function gradingSeconds(domains: Domain[], millions: number, settings: Arm['settings']): number[] {
  const setting = (key: string): number => Number(settings[key]);
  const secondsFor = (tokens: number, weights: number): number => (tokens * weights * GRADER_MICROSECONDS) / 1e6;
  const adapts = settings.textbooks || settings.pairs !== 'none';
  const adaptationTokens = adapts
    ? setting('adapt.steps') * setting('adapt.batchSize') * setting('adapt.maxLength')
    : 0;
  return domains.map(({ training }) => {
    const words = sum(training.map(({ question, text }) => `${question.references[0]} ${text}`.split(' ').length));
    const fineTuning = secondsFor(words * TOKENS_PER_WORD * setting('fineTune.epochs'), millions);
    return START_SECONDS + fineTuning + secondsFor(adaptationTokens, millions + WORD_MILLIONS) / domains.length;
  });
}

/**
 * For each domain.
 *
 * @param seconds That the grader takes over an answer.
 * @param sharers How many runs share its judgements.
 */
export function shippedSeconds(domains: Domain[], seconds: number, marks: number, sharers: number): number[] {
  return domains.map(({ training, validation, test }) => {
    const given = Math.min(training.length, marks * groupByQuestion(training).length);
    return START_SECONDS + seconds * (given + (validation.length + test.length) / sharers);
  });
}
