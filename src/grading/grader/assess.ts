import { softmax } from '../../statistics/softmax';
import type { Bert } from '../bert/load';
import type { TokenPair } from '../bert/tokenizer';
import { type Classifier, type Order, pairInOrder, type Reading } from '../classifier';
import { type Answer, MARKS } from '../types';
import { combine, type Combiner, encoderFeatures } from './combiner';
import { overlapFeatures, type Wording, wordingOf } from './overlap';

/** An answer past either of these is longer than anything that a grader was trained on. */
const LONGEST_WORDS = 180;
const LONGEST_TOKENS = 256;

/** Without a reference, every mark is as likely as another. */
const NO_VERDICT = { features: {}, logits: MARKS.map(() => 0) };

export interface Encoder {
  bert: Bert;
  classifier: Classifier;
  order: Order;
}

/** What a grader makes of one answer, before any of the teacher's marks. */
export interface Assessment {
  features: Record<string, number>;
  logits: number[];
  wording: Wording;
  embedding?: Float32Array;
  tooLong: boolean;
}

/** The pair itself if it fits, and otherwise half-overlapping windows that cover the whole answer. */
export function windows(
  { bert, order }: Pick<Encoder, 'bert' | 'order'>,
  reference: number[],
  answer: number[],
): { pairs: TokenPair[]; fits: boolean } {
  const { tokenizer, config } = bert;
  const longest = Math.min(config.longest, LONGEST_TOKENS + reference.length);
  const room = longest - tokenizer.overhead;
  const size = Math.max(room - reference.length, Math.floor(room / 2));
  const stride = Math.ceil(size / 2);
  const count = 1 + Math.max(0, Math.ceil((answer.length - size) / stride));
  const pairs = Array.from({ length: count }, (_, index) =>
    pairInOrder(tokenizer, order, reference, answer.slice(index * stride, index * stride + size), longest),
  );
  return { pairs, fits: reference.length + answer.length <= room };
}

function remembering<T>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => known.get(text) ?? (known.set(text, compute(text)).get(text) as T);
}

/** Reads each answer against each of its references, and keeps the reading that is kindest to it. */
export async function assess(
  answers: readonly Answer[],
  combiner: Combiner,
  encoder?: Encoder,
  onProgress?: (fraction: number) => void,
): Promise<Assessment[]> {
  const wording = remembering(wordingOf);
  const ids = remembering((text) => encoder?.bert.tokenizer.ids(text) ?? []);
  const candidates = answers.map(({ question, text }) =>
    question.references.map((reference) => ({
      overlap: overlapFeatures(wording(question.text), wording(reference), wording(text)),
      ...(encoder ? windows(encoder, ids(reference), ids(text)) : { pairs: [], fits: true }),
    })),
  );
  const pairs = candidates.flat().flatMap((candidate) => candidate.pairs);
  const readings = (await encoder?.classifier.read(pairs, onProgress)) ?? [];

  let next = 0;
  return candidates.map((ofAnswer, index) => {
    const options = ofAnswer.flatMap(({ overlap, pairs }) => {
      const ofReference: (Reading | undefined)[] = encoder ? readings.slice(next, (next += pairs.length)) : [undefined];
      return ofReference.map((reading) => {
        const features = { ...overlap, ...(reading && encoderFeatures(reading.logits)) };
        const logits = combine(combiner, features);
        const [correct, partial] = softmax(logits);
        return { features, logits, embedding: reading?.embedding, credit: correct + partial / 2 };
      });
    });
    const { features, logits, embedding } = options.sort((a, b) => b.credit - a.credit)[0] ?? NO_VERDICT;
    const answerWording = wording(answers[index].text);
    const tooLong = answerWording.words.length > LONGEST_WORDS || ofAnswer.some(({ fits }) => !fits);
    return { features, logits, embedding, wording: answerWording, tooLong };
  });
}
