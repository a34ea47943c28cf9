import { groupBy } from '../common/group-by';
import { type FloatArrays, nest, unnest } from '../engine/arrays';
import { inGroupsOf } from '../engine/batching';
import type { Device, Program } from '../engine/program';
import { pairBatch } from './bert/batches';
import type { Bert } from './bert/load';
import { classify, encode } from './bert/network';
import type { PairTokenizer, TokenPair } from './bert/tokenizer';
import { mergeAdapters } from './bert/trainable';

/** The paper puts the reference first. A model trained on inference expects the premise, which is the answer. */
export type Order = 'reference-first' | 'answer-first';

const TOKENS_PER_BATCH = 512;

/** As tokens. `question` is empty for a model that does not read it. */
export type PairTexts = Record<'question' | 'reference' | 'answer', number[]>;

/** A question's last sentences are those that ask, and every answer would pay for the rest. */
const LONGEST_QUESTION = 64;

export const questionIds = (tokenizer: PairTokenizer, text: string): number[] =>
  tokenizer.ids(text).slice(-LONGEST_QUESTION);

/** The question opens the first segment. It has only the room that the other two leave, and keeps its end. */
export function pairInOrder(
  tokenizer: PairTokenizer,
  order: Order,
  { question, reference, answer }: PairTexts,
  longest: number,
): TokenPair {
  const [first, second] = order === 'answer-first' ? [answer, reference] : [reference, answer];
  const room = longest - tokenizer.overhead - first.length - second.length;
  const asked = room > 0 ? question.slice(-room) : [];
  return tokenizer.fittedPair([...asked, ...first], second, longest);
}

/** What the encoder makes of one pair. */
export interface EncoderOutput {
  logits: number[];
  /** The last layer's output at the first token. */
  embedding: Float32Array;
}

/** Coarser than in training: with few passes per shape, compiling would cost more than padding. */
function paddedLength({ ids }: TokenPair, longest: number): number {
  const step = ids.length <= 64 ? 8 : ids.length <= 128 ? 32 : 128;
  return Math.min(longest, Math.max(16, Math.ceil(ids.length / step) * step));
}

/** Runs a fine-tuned model. */
export class Classifier {
  private readonly program: Program;
  private readonly weights: FloatArrays;

  constructor(
    private readonly bert: Bert,
    device: Device,
  ) {
    this.weights = nest('weights', mergeAdapters(bert.weights));
    this.program = device.load((inputs, dropout) => {
      const weights = unnest('weights', inputs);
      const embeddings = encode(bert.config, weights, inputs, dropout);
      return { embeddings, logits: classify(bert.config, weights, embeddings, 'marks', dropout) };
    });
  }

  /** `onProgress` may throw to stop. */
  async read(
    pairs: readonly TokenPair[],
    onProgress?: (fraction: number) => void,
  ): Promise<Map<TokenPair, EncoderOutput>> {
    const { longest, width } = this.bert.config;
    const outputs = new Map<TokenPair, EncoderOutput>();
    for (const [length, ofLength] of groupBy(pairs, (pair) => paddedLength(pair, longest))) {
      const batchSize = Math.ceil(TOKENS_PER_BATCH / length);
      for (const batch of inGroupsOf(batchSize, ofLength)) {
        onProgress?.(outputs.size / pairs.length);
        const inputs = { ...this.weights, ...pairBatch(batch, batchSize, length) };
        const { logits, embeddings } = await this.program.run(inputs);
        const outputCount = logits.shape[1];
        batch.forEach((pair, row) =>
          outputs.set(pair, {
            logits: [...logits.data.subarray(row * outputCount, (row + 1) * outputCount)],
            embedding: embeddings.data.subarray(row * width, (row + 1) * width),
          }),
        );
      }
    }
    return outputs;
  }

  release(): Promise<void> {
    return this.program.release();
  }
}
