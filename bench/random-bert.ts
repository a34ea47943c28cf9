// Models of the real bases' shapes with random weights, and answers for them, so that timing needs no download.
import { Random } from '../src/common/random';
import { denseWeights } from '../src/engine/layers/dense';
import { encoderWeights } from '../src/engine/layers/encoder';
import { layerNormWeights } from '../src/engine/layers/layer-norm';
import { initialWeights, type WeightSpecs } from '../src/engine/weights';
import { parseConfig } from '../src/grading/bert/config';
import type { Bert } from '../src/grading/bert/load';
import { PairTokenizer } from '../src/grading/bert/tokenizer';
import { type MarkedAnswer, MARKS } from '../src/grading/types';
import shapes from './base-shapes.json';

/** Fine-tuning keeps only the words that its texts use. */
export const WORDS = 3000;
const FRAME = ['[PAD]', '[UNK]', '[CLS]', '[SEP]'];
const VOCABULARY = Array.from({ length: WORDS }, (_, id) => FRAME[id] ?? `w${id}`);
const REFERENCE_WORDS = 16;

function wordTokenizer(): PairTokenizer {
  const definition = {
    added_tokens: [],
    normalizer: null,
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: { type: 'BertProcessing', cls: ['[CLS]', 2], sep: ['[SEP]', 3] },
    decoder: null,
    model: {
      type: 'WordPiece',
      unk_token: '[UNK]',
      vocab: Object.fromEntries(VOCABULARY.map((word, id) => [word, id])),
    },
  };
  return new PairTokenizer(definition);
}

export function randomBert(base: string): Bert {
  const config = parseConfig(shapes[base as keyof typeof shapes]);
  const { width, distanceBuckets, longest } = config;
  const table = (rows: number): WeightSpecs[string] => ({ shape: [rows, width], standardDeviation: 0.02 });
  const specs: WeightSpecs = {
    words: table(WORDS),
    ...(distanceBuckets
      ? { distances: table(2 * distanceBuckets), ...layerNormWeights('distanceNorm', width) }
      : { positions: table(longest), segments: table(2) }),
    ...layerNormWeights('embeddingNorm', width),
    ...encoderWeights(config),
    ...denseWeights('pool', width, width),
    ...denseWeights('marks', width, MARKS.length),
  };
  return { config, tokenizer: wordTokenizer(), weights: initialWeights(specs, new Random('bench')) };
}

/** With its reference, each has 24 to 87 tokens. Each mark has words of its own, so there is something to learn. */
export function randomAnswers(count: number): MarkedAnswer[] {
  const random = new Random('bench');
  const sentence = (length: number, firstWord: number): string =>
    Array.from({ length }, () => VOCABULARY[firstWord + random.below(50)]).join(' ');
  return Array.from({ length: count }, (_, index) => ({
    question: { id: String(index), text: '', references: [sentence(REFERENCE_WORDS, FRAME.length)] },
    text: sentence(5 + (index % 64), 100 + 50 * (index % MARKS.length)),
    mark: MARKS[index % MARKS.length],
    domain: '',
  }));
}
