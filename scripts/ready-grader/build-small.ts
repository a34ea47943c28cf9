// Trains the small ready grader and the word-overlap baseline.
import { checkSettings } from '../../src/common/settings';
import { openDevice } from '../../src/engine/devices';
import { addCombiners, combine, type Combiner, ENCODER_ALONE, scaleCombiner } from '../../src/grading/grader/combiner';
import type { Judgement } from '../../src/grading/grader/grader';
import { PairClassifier } from '../../src/grading/grader/kinds/pair-classifier';
import { overlapWithReferences } from '../../src/grading/grader/kinds/word-overlap';
import { type OpenModel, trainableBert, withWeights } from '../../src/grading/models/open-model';
import type { SavedModel } from '../../src/grading/models/saved-model';
import { fineTuningSettings } from '../../src/grading/settings';
import { stageHooks, type StageOptions } from '../../src/grading/stage';
import { trainClassifier } from '../../src/grading/train-classifier';
import { type MarkedAnswer, MARKS } from '../../src/grading/types';
import { argMax, softmax } from '../../src/statistics/softmax';
import { fitSoftmaxRegression } from '../../src/statistics/softmax-regression';
import { mean } from '../../src/statistics/summary';
import type { generatedAnswers } from './generated-answers';

export const SMALL_BASE = 'cross-encoder/nli-deberta-v3-xsmall';
const SETTINGS = { method: 'adapters', epochs: 2, learningRate: 4e-5 };
const ORDER = 'answer-first';

/** Generated answers should be caught, without bending the calibration on real ones. */
const GENERATED_WEIGHT = 0.3;
const PENALTY = 3;

export interface CorpusPart {
  real: MarkedAnswer[];
  generated: ReturnType<typeof generatedAnswers>;
}

export const allOf = ({ real, generated }: CorpusPart): MarkedAnswer[] => [...real, ...generated];

/** A combiner that only passes the features through, for answers with one reference. */
const UNFITTED: Combiner = { ...ENCODER_ALONE, features: [], weights: MARKS.map(() => []) };

function fitOverlap(answers: readonly MarkedAnswer[]): Combiner {
  const overlaps = overlapWithReferences(answers).map(([withFirst]) => withFirst);
  const features = Object.keys(overlaps[0]);
  const examples = answers.map((answer, index) => ({
    features: features.map((name) => overlaps[index][name]),
    target: MARKS.indexOf(answer.mark),
    weight: 'kind' in answer ? GENERATED_WEIGHT : 1,
  }));
  return { features, ...fitSoftmaxRegression(examples, MARKS.length, PENALTY) };
}

export function buildWordOverlap(answers: readonly MarkedAnswer[]): SavedModel {
  return { base: null, languages: ['en'], grading: { order: ORDER, combiner: fitOverlap(answers) }, changes: {} };
}

/** The blend of encoder and overlap with the best log loss. A weight for every feature would overfit a few dozen questions. */
function bestBlend(overlap: Combiner, answers: readonly MarkedAnswer[], judgements: readonly Judgement[]): Combiner {
  const factors = Array.from({ length: 21 }, (_, step) => step / 20);
  const blends = factors.flatMap((encoderFactor) =>
    factors.map((overlapFactor) =>
      addCombiners(scaleCombiner(ENCODER_ALONE, encoderFactor), scaleCombiner(overlap, overlapFactor)),
    ),
  );
  const logLikelihoodOf = (blend: Combiner): number =>
    mean(
      answers.map(({ mark }, index) =>
        Math.log(softmax(combine(blend, judgements[index].features))[MARKS.indexOf(mark)]),
      ),
    );
  return blends[argMax(blends.map(logLikelihoodOf))];
}

/** Trains the adapters on some questions, and blends them with word overlap on others, where the encoder is as fallible as in use. */
export async function buildSmallGrader(
  base: OpenModel,
  corpus: Record<'training' | 'validation', CorpusPart>,
  given: Record<string, unknown>,
  options: StageOptions,
): Promise<OpenModel> {
  const settings = {
    ...checkSettings('Fine-tuning', fineTuningSettings, { ...SETTINGS, ...given }),
    order: ORDER,
  } as const;
  const device = await openDevice(options.device, 'large');
  const training = allOf(corpus.training);
  const hooks = stageHooks<never>('fine-tuning', base.saved, [training, settings], options);
  const { weights } = await trainClassifier(trainableBert(base), training, settings, { device, seed: 1 }, hooks);
  const model = withWeights(base, weights, { languages: ['en'] });

  const grader = new PairClassifier(trainableBert(model), { order: ORDER, combiner: UNFITTED }, device);
  const { real } = corpus.validation;
  const judgements = await grader.judge(real);
  await grader.release();
  const combiner = bestBlend(fitOverlap(training), real, judgements);
  return { ...model, saved: { ...model.saved, grading: { order: ORDER, combiner } } };
}
