import { Random } from '../common/random';
import { countOf } from '../common/wording';
import { AdamLearner, type Loss, warmUpThenDecay } from '../engine/adam';
import { type Arrays, type FloatArrays, floats, integers } from '../engine/arrays';
import { batchesOfSimilarLength } from '../engine/batching';
import { crossEntropy } from '../engine/layers/cross-entropy';
import { denseWeights } from '../engine/layers/dense';
import { sumOfSquares } from '../engine/layers/sum-of-squares';
import type { Device } from '../engine/program';
import { train, type TrainingHooks } from '../engine/train';
import { paddedTokens, pairBatch } from './bert/batches';
import type { BertConfig } from './bert/config';
import type { Bert } from './bert/load';
import { checkFits } from './bert/memory';
import { classify, encode } from './bert/network';
import type { TokenPair } from './bert/tokenizer';
import { chooseTrainable } from './bert/trainable';
import { UsedWords } from './bert/used-words';
import { type Order, pairInOrder, questionIds } from './classifier';
import { type FineTuningSettings, peakRate } from './settings';
import { type Answer, type MarkedAnswer, MARKS } from './types';

/** What a model learns to give for each answer: one of several classes, or with one output a number. */
export interface Head {
  outputs: number;
  targets: number[];
}

type TrainingSettings = FineTuningSettings & { order: Order; readsQuestion?: boolean };

interface Trained {
  weights: FloatArrays;
  losses: number[];
  notes: string[];
}

export function markLoss(config: BertConfig): Loss {
  return (weights, batch, dropout) => {
    const logits = classify(config, weights, encode(config, weights, batch, dropout), 'marks', dropout);
    return crossEntropy(logits, batch.targets, batch.lossWeights);
  };
}

/** The mean squared error. */
export function scoreLoss(config: BertConfig): Loss {
  return (weights, batch, dropout) => {
    const scores = classify(config, weights, encode(config, weights, batch, dropout), 'marks', dropout);
    return sumOfSquares(scores.reshape([-1]).sub(batch.targets).mul(batch.lossWeights.sqrt()));
  };
}

export function markBatch(
  examples: { pair: TokenPair; target: number }[],
  size: number,
  length: number,
  isScore = false,
): Arrays {
  const targets = isScore ? floats(size) : integers(size);
  const lossWeights = floats(size);
  targets.data.set(examples.map(({ target }) => target));
  lossWeights.data.fill(1 / size, 0, examples.length);
  const pairs = examples.map(({ pair }) => pair);
  return { ...pairBatch(pairs, size, length), targets, lossWeights };
}

/** Trains a model to mark each answer against its first reference. Returns all of the model's weights. */
export function trainClassifier(
  bert: Bert,
  answers: readonly MarkedAnswer[],
  settings: TrainingSettings,
  run: { device: Device; seed: number },
  hooks?: TrainingHooks<never>,
): Promise<Trained> {
  const head = { outputs: MARKS.length, targets: answers.map(({ mark }) => MARKS.indexOf(mark)) };
  return trainHead(bert, answers, head, settings, run, hooks);
}

export async function trainHead(
  { config, tokenizer, weights }: Bert,
  answers: readonly Answer[],
  head: Head,
  settings: TrainingSettings,
  { device, seed }: { device: Device; seed: number },
  hooks: TrainingHooks<never> = {},
): Promise<Trained> {
  const { batchSize, epochs, order, readsQuestion } = settings;
  const longest = Math.min(settings.maxLength, config.longest);
  const texts = answers.map(({ question, text }) => ({
    question: readsQuestion ? questionIds(tokenizer, question.text) : [],
    reference: tokenizer.ids(question.references[0]),
    answer: tokenizer.ids(text),
  }));
  const pairs = texts.map((ofAnswer) => pairInOrder(tokenizer, order, ofAnswer, longest));
  const shortened = texts.filter(
    ({ reference, answer }) => reference.length + answer.length + tokenizer.overhead > longest,
  ).length;

  const usedWords = new UsedWords(pairs);
  const examples = pairs.map((pair, index) => ({
    pair: usedWords.renumber(pair),
    target: head.targets[index],
  }));
  const lengthOf = ({ pair }: { pair: TokenPair }): number => paddedTokens(pair, longest);
  const heads = {
    ...denseWeights('pool', config.width, config.width),
    ...denseWeights('marks', config.width, head.outputs),
  };
  const { trainable, frozen } = chooseTrainable(
    { ...weights, words: usedWords.take(weights.words) },
    settings,
    heads,
    new Random(seed, 'weights'),
  );
  const length = examples.reduce((most, example) => Math.max(most, lengthOf(example)), 0);
  checkFits({ config, trainable, frozen, batchSize, length });

  const isScore = head.outputs === 1;
  const schedule = warmUpThenDecay(epochs * Math.ceil(examples.length / batchSize));
  const trained = await train<Arrays, never>(
    {
      learner: new AdamLearner(device, trainable, isScore ? scoreLoss(config) : markLoss(config), peakRate(settings), {
        frozen,
        schedule,
        maxGradientNorm: 1,
      }),
      batches: (random) =>
        batchesOfSimilarLength(examples, lengthOf, batchSize, random).map(
          (group) => () => markBatch(group, batchSize, Math.max(...group.map(lengthOf)), isScore),
        ),
      epochs,
      patience: epochs,
      seed: `${seed}/fine-tuning`,
    },
    hooks,
  );
  const words = trained.weights.words ? usedWords.putBack(trained.weights.words, weights.words) : weights.words;
  const note = `Shortened ${countOf(shortened, 'training example')} to ${longest} tokens. Raise maxLength to train on them whole.`;
  return {
    weights: { ...frozen, ...trained.weights, words },
    losses: trained.history.map(({ loss }) => loss),
    notes: shortened > 0 ? [note] : [],
  };
}
