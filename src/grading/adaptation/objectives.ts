// BERT's two pre-training objectives: the masked words, and whether the second segment follows the first.
import * as tf from '@tensorflow/tfjs';
import type { Loss } from '../../engine/adam';
import { type FloatArrays, nest, unnest } from '../../engine/arrays';
import { inGroupsOf } from '../../engine/batching';
import { crossEntropy } from '../../engine/layers/cross-entropy';
import { denseWeights } from '../../engine/layers/dense';
import { layerNormWeights } from '../../engine/layers/layer-norm';
import type { Device, Dropout, Program, Tensors } from '../../engine/program';
import type { WeightSpecs } from '../../engine/weights';
import type { BertConfig } from '../bert/config';
import { classify, encode, predictWords } from '../bert/network';
import { type Example, exampleBatch, maskedCountOf, type ExampleOptions } from './examples';

const SCORING_BATCH = 16;

export interface ObjectiveScores {
  wordLoss: number;
  wordAccuracy: number;
  sentenceLoss: number;
  sentenceAccuracy: number;
}

export function pretrainingHeads({ width }: BertConfig, vocabularySize: number): WeightSpecs {
  return {
    ...denseWeights('wordHead', width, width),
    ...layerNormWeights('wordHeadNorm', width),
    'wordDecoder.bias': { shape: [vocabularySize] },
    ...denseWeights('pool', width, width),
    ...denseWeights('nextSentence', width, 2),
  };
}

function forward(config: BertConfig, weights: Tensors, batch: Tensors, dropout: Dropout): Tensors {
  const [sequences, slots] = batch.words.shape;
  const outputs = encode(config, weights, batch, dropout).reshape([sequences, 1 + slots, config.width]);
  const [first, masked] = tf.split(outputs, [1, slots], 1).map((rows) => rows.reshape([-1, config.width]));
  const wordLogits = predictWords(config, weights, masked); // [batch * slots, words]
  const sentenceLogits = classify(config, weights, first, 'nextSentence', dropout); // [batch, 2]
  return {
    wordLogits,
    sentenceLogits,
    wordLoss: crossEntropy(wordLogits, batch.words, batch.wordWeights),
    sentenceLoss: crossEntropy(sentenceLogits, batch.isRandomNext, batch.sentenceWeights),
  };
}

/** The masked-word loss plus the next-sentence loss. */
export function pretrainingLoss(config: BertConfig): Loss {
  return (weights, batch, dropout) => {
    const { wordLoss, sentenceLoss } = forward(config, weights, batch, dropout);
    return wordLoss.add(sentenceLoss);
  };
}

/** Measures both objectives, without dropout. */
export class ObjectiveScorer {
  private readonly program: Program;

  constructor(
    config: BertConfig,
    private readonly exampleOptions: ExampleOptions,
    device: Device,
  ) {
    this.program = device.load((inputs, dropout) => {
      const { wordLogits, sentenceLogits, ...losses } = forward(config, unnest('weights', inputs), inputs, dropout);
      return { ...losses, words: wordLogits.argMax(1).toFloat(), isRandomNext: sentenceLogits.argMax(1).toFloat() };
    });
  }

  async score(weights: FloatArrays, examples: readonly Example[], signal?: AbortSignal): Promise<ObjectiveScores> {
    const maskedCount = maskedCountOf(examples);
    const sums = { wordLoss: 0, wordHits: 0, sentenceLoss: 0, sentenceHits: 0 };
    const shortestFirst = examples.toSorted((a, b) => a.pair.ids.length - b.pair.ids.length);
    for (const group of inGroupsOf(SCORING_BATCH, shortestFirst)) {
      signal?.throwIfAborted();
      const batch = exampleBatch(group, SCORING_BATCH, this.exampleOptions, 1);
      const outputs = await this.program.run({ ...nest('weights', weights), ...batch });
      const [, slots] = batch.words.shape;
      sums.wordLoss += outputs.wordLoss.data[0];
      sums.sentenceLoss += outputs.sentenceLoss.data[0] * SCORING_BATCH;
      group.forEach(({ masked, follows }, sequence) => {
        sums.wordHits += masked.filter(({ id }, slot) => outputs.words.data[sequence * slots + slot] === id).length;
        sums.sentenceHits += Number(outputs.isRandomNext.data[sequence] === Number(!follows));
      });
    }
    return {
      wordLoss: sums.wordLoss / maskedCount,
      wordAccuracy: sums.wordHits / maskedCount,
      sentenceLoss: sums.sentenceLoss / examples.length,
      sentenceAccuracy: sums.sentenceHits / examples.length,
    };
  }

  release(): Promise<void> {
    return this.program.release();
  }
}
