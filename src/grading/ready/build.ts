import { checkSettings } from '../../common/settings';
import { openDevice } from '../../engine/devices';
import { fitSoftmaxRegression } from '../../statistics/softmax-regression';
import { Classifier } from '../classifier';
import { assess, type Assessment } from '../grader/assess';
import { type Combiner, ENCODER_ALONE } from '../grader/combiner';
import { type OpenModel, trainableBert, withWeights } from '../models/open-model';
import type { SavedModel } from '../models/saved-model';
import { fineTuningSettings } from '../settings';
import { stageHooks, type StageOptions } from '../stage';
import { trainClassifier } from '../train-classifier';
import { type MarkedAnswer, MARKS } from '../types';
import type { CorpusPart } from './corpus';

export const READY_BASE = 'cross-encoder/nli-deberta-v3-xsmall';
const SETTINGS = { method: 'adapters', epochs: 2, learningRate: 4e-5 };
const ORDER = 'answer-first';

/** Generated answers should be caught, without bending the calibration on real ones. */
const GENERATED_WEIGHT = 0.3;
const PENALTY = 3;
const LEAN = [1, 1.4, 1];

export const allOf = ({ real, generated }: CorpusPart): MarkedAnswer[] => [...real, ...generated];

export function fitCombiner(answers: readonly MarkedAnswer[], assessments: readonly Assessment[]): Combiner {
  const features = Object.keys(assessments[0].features);
  const examples = answers.map((answer, index) => ({
    features: features.map((name) => assessments[index].features[name]),
    target: MARKS.indexOf(answer.mark),
    weight: 'kind' in answer ? GENERATED_WEIGHT : 1,
  }));
  return { features, ...fitSoftmaxRegression(examples, MARKS.length, PENALTY), lean: LEAN };
}

/** A combiner that only passes the features through, for answers with one reference. */
const UNFITTED: Combiner = { ...ENCODER_ALONE, features: [], weights: MARKS.map(() => []) };

export async function buildWordOverlap(answers: readonly MarkedAnswer[]): Promise<SavedModel> {
  const combiner = fitCombiner(answers, await assess(answers, UNFITTED));
  return { base: null, languages: ['en'], grading: { order: ORDER, combiner }, changes: {} };
}

/** Trains the adapters on some questions, and then the combiner on others, where the encoder is as fallible as in use. */
export async function buildReadyGrader(
  base: OpenModel,
  corpus: Record<'training' | 'validation', CorpusPart>,
  given: Record<string, unknown>,
  options: StageOptions,
): Promise<{ saved: SavedModel; validation: Assessment[] }> {
  const settings = {
    ...checkSettings('Fine-tuning', fineTuningSettings, { ...SETTINGS, ...given }),
    order: ORDER,
  } as const;
  const device = await openDevice(options.device, 'large');
  const training = allOf(corpus.training);
  const hooks = stageHooks<never>('fine-tuning', base.saved, [training, settings], options);
  const { weights } = await trainClassifier(trainableBert(base), training, settings, { device, seed: 1 }, hooks);
  const model = withWeights(base, weights, { languages: ['en'] });

  const bert = trainableBert(model);
  const classifier = new Classifier(bert, device);
  const validation = await assess(allOf(corpus.validation), UNFITTED, { bert, classifier, order: ORDER });
  await classifier.release();
  const combiner = fitCombiner(allOf(corpus.validation), validation);
  return { saved: { ...model.saved, grading: { order: ORDER, combiner } }, validation };
}
