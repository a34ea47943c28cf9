import { Random } from '../../common/random';
import { Refusal } from '../../common/refusal';
import { AdamLearner, warmUpThenDecay } from '../../engine/adam';
import { type Arrays, filterKeys, type FloatArrays } from '../../engine/arrays';
import { batchesOfSimilarLength } from '../../engine/batching';
import { openDevice } from '../../engine/devices';
import { train } from '../../engine/train';
import { paddedTokens } from '../bert/batches';
import type { Bert } from '../bert/load';
import { checkFits } from '../bert/memory';
import { chooseTrainable } from '../bert/trainable';
import { type OpenModel, trainableBert, withWeights } from '../models/open-model';
import { ADAPTATION_BASE, type AdaptationSettings, peakRate } from '../settings';
import { stageHooks, type StageOptions } from '../stage';
import { DocumentPool, sampleOf } from './document-pool';
import { type AdaptationText, splitDocuments } from './documents';
import { type Example, exampleBatch, exampleOf, maskedCountOf, type ExampleOptions } from './examples';
import { ObjectiveScorer, type ObjectiveScores, pretrainingHeads, pretrainingLoss } from './objectives';

const SCORED_EXAMPLES = 256;
const NEW_HEAD_RATE = 2e-3;
/** Chance is a half. */
const LEARNT_SENTENCE_ACCURACY = 0.7;

export interface AdaptationReport {
  documents: { training: number; heldOut: number };
  /** Both on held-out text. New heads are trained before `before` is measured, so that the change is the encoder's. */
  before: ObjectiveScores;
  after: ObjectiveScores;
  warmedHeads: boolean;
  steps: number;
  /** The steps after which the kept weights were taken. */
  bestSteps: number;
}

function exampleOptionsFor(
  { tokenizer, config, weights }: Bert,
  { maxLength, maskRate }: AdaptationSettings,
): ExampleOptions {
  const { maskId } = tokenizer;
  if (maskId === undefined) throw new Refusal("This model's tokenizer has no mask token, so it cannot be adapted.");
  return {
    tokenizer,
    maskId,
    vocabularySize: weights.words.shape[0],
    longest: Math.min(maxLength, config.longest),
    maskRate,
  };
}

/** Each loss counts by the share that it falls. In their sum the word loss, several times the larger, would decide alone. */
const heldOutScore = ({ wordLoss, sentenceLoss }: ObjectiveScores): number => -wordLoss * sentenceLoss;

const newHeadNote = (name: string): string =>
  `Next sentences were hardly learnt: ${name} has no head for them, and a new one needs more steps or a higher learning rate. BERT-base (${ADAPTATION_BASE}) has one.`;

/** The paper's first stage: masked-word and next-sentence training on paragraphs, question-answer pairs, or both. */
export async function adapt(
  start: OpenModel,
  text: AdaptationText,
  settings: AdaptationSettings,
  options: StageOptions = {},
): Promise<{ model: OpenModel; report: AdaptationReport; notes: string[] }> {
  const { seed = 1, signal } = options;
  const { batchSize, stop } = settings;
  const bert = trainableBert(start);
  const { config } = bert;
  const exampleOptions = exampleOptionsFor(bert, settings);
  const { training, heldOut } = splitDocuments(text, bert.tokenizer, settings.holdOut);
  const heads = pretrainingHeads(config, exampleOptions.vocabularySize);
  const { trainable, frozen } = chooseTrainable(bert.weights, settings, heads, new Random(seed, 'weights'));
  const length = exampleOptions.longest;
  const logits = batchSize * length * settings.maskRate * exampleOptions.vocabularySize;
  checkFits({ config, trainable, frozen, batchSize, length, logits });

  const examplesFrom = (pool: DocumentPool, count: number, random: Random): Example[] =>
    pool.sample(count, random).map((document) => exampleOf(document, pool, exampleOptions, random));
  const trainingPool = new DocumentPool(training);
  const heldOutPool = new DocumentPool(heldOut, [...training, ...heldOut]);
  const heldOutExamples = examplesFrom(heldOutPool, SCORED_EXAMPLES, new Random('held-out examples'));
  // Full accuracy is within reach only if each document keeps one set of masks, as in BERT's own pipeline.
  const fixing = new Random(seed, 'fixed examples');
  const fixedExamples =
    stop === 'accuracy'
      ? fixing.shuffled(training).map((document) => exampleOf(document, trainingPool, exampleOptions, fixing))
      : undefined;
  const batchesOf =
    (steps: number) =>
    (random: Random): (() => Arrays)[] => {
      const examples = fixedExamples
        ? sampleOf(fixedExamples, steps * batchSize, random)
        : examplesFrom(trainingPool, steps * batchSize, random);
      const wordWeight = steps / maskedCountOf(examples);
      const groups = batchesOfSimilarLength(
        examples,
        (example) => paddedTokens(example.pair, length),
        batchSize,
        random,
      );
      return groups.map((group) => () => exampleBatch(group, batchSize, exampleOptions, wordWeight));
    };

  const device = await openDevice(options.device, 'large');
  const loss = pretrainingLoss(config);
  const isNewHead = (name: string): boolean => name in heads && !(name in bert.weights);
  const warmedHeads = settings.headSteps > 0 && Object.keys(heads).some(isNewHead);
  if (warmedHeads) {
    const body = filterKeys({ ...frozen, ...trainable }, (name) => !isNewHead(name));
    const learner = new AdamLearner(device, filterKeys(trainable, isNewHead), loss, NEW_HEAD_RATE, {
      frozen: body,
      schedule: warmUpThenDecay(settings.headSteps),
    });
    const task = { learner, batches: batchesOf(settings.headSteps), epochs: 1, patience: 1, seed: `${seed}/warming` };
    const warmed = await train(task, stageHooks('warming', start.saved, [text, settings], options));
    Object.assign(trainable, warmed.weights);
  }

  const scorer = new ObjectiveScorer(config, exampleOptions, device);
  const scoresOn = (examples: Example[], weights: FloatArrays): Promise<ObjectiveScores> =>
    scorer.score({ ...frozen, ...weights }, examples, signal);
  const validate = async (weights: FloatArrays): Promise<{ score: number; heldOut?: ObjectiveScores }> => {
    const scores = await scoresOn(fixedExamples?.slice(0, SCORED_EXAMPLES) ?? heldOutExamples, weights);
    return fixedExamples
      ? { score: (scores.wordAccuracy + scores.sentenceAccuracy) / 2 }
      : { score: heldOutScore(scores), heldOut: scores };
  };
  try {
    const before = await scoresOn(heldOutExamples, trainable);
    const epochs = Math.ceil(settings.steps / settings.stepsPerCheck);
    const stepsPerEpoch = Math.floor(settings.steps / epochs);
    const schedule = warmUpThenDecay(epochs * stepsPerEpoch);
    const { weights, history, bestEpoch } = await train(
      {
        learner: new AdamLearner(device, trainable, loss, peakRate(settings), { frozen, schedule, maxGradientNorm: 1 }),
        batches: batchesOf(stepsPerEpoch),
        validate: stop === 'budget' ? undefined : validate,
        goal: fixedExamples && 1,
        epochs,
        patience: fixedExamples ? epochs : settings.patience,
        seldomStopsEarly: true,
        seed: `${seed}/adapting`,
      },
      stageHooks('adapting', start.saved, [text, settings], options),
    );
    const report = {
      documents: { training: training.length, heldOut: heldOut.length },
      before,
      after: history[bestEpoch - 1].validation?.heldOut ?? (await scoresOn(heldOutExamples, weights)),
      warmedHeads,
      steps: history.length * stepsPerEpoch,
      bestSteps: bestEpoch * stepsPerEpoch,
    };
    const isLearnt = report.after.sentenceAccuracy >= LEARNT_SENTENCE_ACCURACY;
    const notes = isNewHead('nextSentence.kernel') && !isLearnt ? [newHeadNote(start.name)] : [];
    return { model: withWeights(start, { ...frozen, ...weights }), report, notes };
  } finally {
    await scorer.release();
  }
}
