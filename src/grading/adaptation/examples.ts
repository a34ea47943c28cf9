import type { Random } from '../../common/random';
import { type Arrays, floats, integers } from '../../engine/arrays';
import { paddedTokens, pairBatch } from '../bert/batches';
import type { PairTokenizer, TokenPair } from '../bert/tokenizer';
import type { Document } from './documents';

export interface Recipe {
  tokenizer: PairTokenizer;
  maskId: number;
  vocabularySize: number;
  longest: number;
  maskRate: number;
}

export interface Example {
  pair: TokenPair;
  follows: boolean;
  /** The places to predict, with the tokens that were there. */
  masked: { place: number; id: number }[];
}

function segments({ parts }: Document, random: Random): [number[], number[]] {
  const boundary = 1 + random.below(parts.length - 1);
  return [parts.slice(0, boundary).flat(), parts.slice(boundary).flat()];
}

function strangerTo(document: Document, documents: readonly Document[], random: Random): Document {
  for (;;) {
    const other = documents[random.below(documents.length)];
    if (other.kind === document.kind && other.group !== document.group) return other;
  }
}

const maskCount = (tokens: number, { maskRate }: Recipe): number => Math.max(1, Math.round(tokens * maskRate));

/** BERT's recipe: half of the second segments are a stranger's, and a chosen token is masked, swapped or kept at 80/10/10. */
export function exampleOf(document: Document, documents: readonly Document[], recipe: Recipe, random: Random): Example {
  const { tokenizer, longest } = recipe;
  const follows = random.chance(0.5);
  const [first, own] = segments(document, random);
  const second = follows ? own : segments(strangerTo(document, documents, random), random)[1];
  // What does not fit is taken from the far ends, so that the segments still meet.
  const firstLength = tokenizer.roomForFirst(first.length, second.length, longest);
  const pair = tokenizer.fittedPair(first.slice(-firstLength), second, longest);

  const places = [...pair.ids.keys()].filter((place) => !tokenizer.isFrame(pair.ids[place]));
  const masked = random
    .shuffled(places)
    .slice(0, maskCount(places.length, recipe))
    .map((place) => ({ place, id: pair.ids[place] }));
  for (const { place } of masked) {
    const draw = random.next();
    if (draw < 0.9) pair.ids[place] = draw < 0.8 ? recipe.maskId : random.below(recipe.vocabularySize);
  }
  return { pair, follows, masked };
}

export const paddedExample = ({ pair }: Example, { longest }: Recipe): number => paddedTokens(pair, longest);

/** Each sequence's wanted rows are its first token and then its masked ones. */
export function exampleBatch(examples: Example[], size: number, recipe: Recipe, wordWeight: number): Arrays {
  const length = Math.max(...examples.map((example) => paddedExample(example, recipe)));
  const slots = maskCount(length, recipe);
  const [words, wordWeights, strangers, pairWeights] = [
    integers(size, slots),
    floats(size, slots),
    integers(size),
    floats(size),
  ];
  const wanted = examples.map(({ masked, follows }, sequence) => {
    words.data.set(
      masked.map(({ id }) => id),
      sequence * slots,
    );
    wordWeights.data.fill(wordWeight, sequence * slots, sequence * slots + masked.length);
    strangers.data[sequence] = Number(!follows);
    pairWeights.data[sequence] = 1 / size;
    return [0, ...Array.from({ length: slots }, (_, slot) => masked[slot]?.place ?? 0)];
  });
  return {
    ...pairBatch(
      examples.map(({ pair }) => pair),
      size,
      length,
      wanted,
    ),
    words,
    wordWeights,
    strangers,
    pairWeights,
  };
}
