// Examples for masked-word and next-sentence training.
import type { Random } from '../../common/random';
import { type Arrays, floats, integers } from '../../engine/arrays';
import { sum } from '../../statistics/summary';
import { paddedTokens, pairBatch } from '../bert/batches';
import type { PairTokenizer, TokenPair } from '../bert/tokenizer';
import type { DocumentPool } from './document-pool';
import type { Document } from './documents';

export interface ExampleOptions {
  tokenizer: PairTokenizer;
  maskId: number;
  vocabularySize: number;
  longest: number;
  maskRate: number;
}

export interface Example {
  pair: TokenPair;
  /** Whether the second segment is the one that follows the first. */
  follows: boolean;
  /** The positions to predict, with the tokens that were there. */
  masked: { position: number; id: number }[];
}

function splitAtRandom({ parts }: Document, random: Random): [number[], number[]] {
  const boundary = 1 + random.below(parts.length - 1);
  return [parts.slice(0, boundary).flat(), parts.slice(boundary).flat()];
}

const maskCount = (tokens: number, { maskRate }: ExampleOptions): number => Math.max(1, Math.round(tokens * maskRate));

/** As in BERT, half of the second segments come from elsewhere, and a chosen token is masked, swapped or kept at 80/10/10. */
export function exampleOf(document: Document, pool: DocumentPool, options: ExampleOptions, random: Random): Example {
  const { tokenizer, longest } = options;
  const follows = random.chance(0.5);
  const [first, next] = splitAtRandom(document, random);
  const second = follows ? next : splitAtRandom(pool.unrelatedTo(document, random), random)[1];
  // What does not fit is taken from the far ends, so that the segments still meet.
  const firstLength = tokenizer.roomForFirst(first.length, second.length, longest);
  const pair = tokenizer.fittedPair(first.slice(-firstLength), second, longest);

  const positions = [...pair.ids.keys()].filter((position) => !tokenizer.isSpecial(pair.ids[position]));
  const masked = random
    .shuffled(positions)
    .slice(0, maskCount(positions.length, options))
    .map((position) => ({ position, id: pair.ids[position] }));
  for (const { position } of masked) {
    const draw = random.next();
    if (draw < 0.9) pair.ids[position] = draw < 0.8 ? options.maskId : random.below(options.vocabularySize);
  }
  return { pair, follows, masked };
}

export const maskedCountOf = (examples: readonly Example[]): number => sum(examples.map(({ masked }) => masked.length));

/** Each sequence's wanted rows are its first token and then its masked ones. */
export function exampleBatch(examples: Example[], size: number, options: ExampleOptions, wordWeight: number): Arrays {
  const length = Math.max(...examples.map(({ pair }) => paddedTokens(pair, options.longest)));
  const slots = maskCount(length, options);
  const words = integers(size, slots);
  const wordWeights = floats(size, slots);
  const isRandomNext = integers(size);
  const sentenceWeights = floats(size);
  const wanted = examples.map(({ masked, follows }, sequence) => {
    words.data.set(
      masked.map(({ id }) => id),
      sequence * slots,
    );
    wordWeights.data.fill(wordWeight, sequence * slots, sequence * slots + masked.length);
    isRandomNext.data[sequence] = Number(!follows);
    sentenceWeights.data[sequence] = 1 / size;
    return [0, ...Array.from({ length: slots }, (_, slot) => masked[slot]?.position ?? 0)];
  });
  const pairs = examples.map(({ pair }) => pair);
  return { ...pairBatch(pairs, size, length, wanted), words, wordWeights, isRandomNext, sentenceWeights };
}
