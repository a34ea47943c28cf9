import { Random } from '../common/random';
import { Refusal } from '../common/refusal';
import { openDevice } from '../engine/devices';
import { fitInverseTemperature } from '../statistics/softmax';
import { holdOut } from './answer-groups';
import type { Order } from './classifier';
import { ENCODER_ALONE, scaleCombiner } from './grader/combiner';
import { withSuggester } from './grader/suggester';
import { languagesOf } from './languages-of';
import { type OpenModel, trainableBert, withWeights } from './models/open-model';
import type { FineTuningSettings } from './settings';
import { stageHooks, type StageOptions } from './stage';
import { trainClassifier } from './train-classifier';
import { type Answer, type MarkedAnswer, MARKS } from './types';

export const UNCALIBRATED_NOTE =
  "No answers were set aside for calibration, so the grader's confidence may be too high.";

export interface FineTuned {
  model: OpenModel;
  /** The mean training loss of each epoch. */
  losses: number[];
  notes: string[];
}

export function checkMarksVary(answers: readonly MarkedAnswer[]): void {
  if (new Set(answers.map(({ mark }) => mark)).size > 1) return;
  throw new Refusal(
    answers.length === 0
      ? 'There are no marked answers to train on.'
      : `Every answer to train on is marked ${answers[0].mark}, so there is nothing to learn.`,
  );
}

export function checkQuestionsGiven(answers: readonly Answer[]): void {
  if (answers.some(({ question }) => question.text.trim() !== '')) return;
  throw new Refusal('The grader is to read the question, but none of the marked answers has the text of its question.');
}

/** Scales the grader's logits so that its confidence fits answers that it was not trained on. */
async function calibrate(model: OpenModel, answers: MarkedAnswer[], options: StageOptions): Promise<OpenModel> {
  const { grading } = model.saved;
  if (!grading || answers.length === 0) return model;
  const assessments = await withSuggester(model, options.device, (suggester) =>
    suggester.assess(answers, { signal: options.signal }),
  );
  const factor = fitInverseTemperature(
    assessments.map(({ logits }) => logits),
    answers.map(({ mark }) => MARKS.indexOf(mark)),
  );
  return {
    ...model,
    saved: { ...model.saved, grading: { ...grading, combiner: scaleCombiner(grading.combiner, factor) } },
  };
}

/** Where a setting is `auto`, a grader goes on reading as it did. */
export function pairLayoutOf(
  { saved: { grading } }: OpenModel,
  { order, question }: FineTuningSettings,
): { order: Order; readsQuestion: boolean } {
  return {
    order: order === 'auto' ? (grading?.order ?? 'reference-first') : order,
    readsQuestion: question === 'auto' ? Boolean(grading?.readsQuestion) : question === 'on',
  };
}

/** The paper's second stage: a base, an adapted model or a grader learns to mark these answers. */
export async function fineTune(
  start: OpenModel,
  answers: readonly MarkedAnswer[],
  settings: FineTuningSettings,
  options: StageOptions = {},
): Promise<FineTuned> {
  const { seed = 1 } = options;
  const written = answers.filter(({ text }) => text.trim() !== '');
  const { kept, heldOut } = holdOut(written, settings.calibrationShare, new Random('calibration'));
  checkMarksVary(kept);
  const inherited = start.saved.grading;
  const { order, readsQuestion } = pairLayoutOf(start, settings);
  if (settings.question === 'on') checkQuestionsGiven(kept);

  const { weights, losses, notes } = await trainClassifier(
    trainableBert(start),
    kept,
    { ...settings, order, readsQuestion },
    { device: await openDevice(options.device, 'large'), seed },
    stageHooks('fine-tuning', start.saved, [kept, settings], options),
  );
  const model = withWeights(start, weights, {
    grading: {
      order,
      ...(readsQuestion && { readsQuestion }),
      combiner: inherited?.order === order ? inherited.combiner : ENCODER_ALONE,
    },
    languages: [...new Set([...start.saved.languages, ...(await languagesOf(kept.map(({ text }) => text)))])],
  });
  if (heldOut.length === 0) notes.push(UNCALIBRATED_NOTE);
  return { model: await calibrate(model, heldOut, options), losses, notes };
}
