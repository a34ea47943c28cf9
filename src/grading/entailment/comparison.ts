// What the frozen encoder makes of an answer beside one reference.
import { groupBy } from '../../common/group-by';
import type { PassageStates, Reader } from './passage-reader';
import { passageMaker, type TextPassage } from './passages';

/**
 * A reference's states mostly say what it is about. Taking away this much of those that it has with no answer leaves
 * what the answer did to them, which carries over to new subjects.
 */
const BLANK_SHARE = 0.7;
const MOST_BLANKS_KEPT = 32;

export type Texts = Record<'question' | 'answer' | 'reference', string>;

export interface Comparison extends Pick<TextPassage, 'wordLengths' | 'isWhole'> {
  /** [the reference's tokens, width] */
  tokens: Float32Array;
  /** The mean state of the answer's tokens. */
  answer: Float32Array;
  /** The same for each of its sentences that was read, by its index. */
  sentences: Map<number, Float32Array>;
}

/** Zeros if there are no rows. */
export function meanOfRows(states: Float32Array, width: number, rows?: readonly number[]): Float32Array {
  const count = rows?.length ?? states.length / width;
  const total = new Float32Array(width);
  for (let index = 0; index < count; index++) {
    const start = (rows?.[index] ?? index) * width;
    for (let column = 0; column < width; column++) total[column] += states[start + column] / count;
  }
  return total;
}

export class Comparer {
  /** A reference's states with no answer. A class is read in many calls, so they are kept. */
  private readonly blanks = new Map<string, Float32Array>();

  constructor(private readonly reader: Reader) {}

  /** In any order. */
  async *compare<Given extends Texts>(allTexts: readonly Given[]): AsyncGenerator<[Given, Comparison]> {
    const passageOf = passageMaker(this.reader.tokenizer);
    for (const toQuestion of groupBy(allTexts, ({ question }) => question).values()) {
      if (this.blanks.size > MOST_BLANKS_KEPT) this.blanks.clear();
      const keyOf = ({ question, reference }: Texts): string => JSON.stringify([question, reference]);
      const newBlanks = [...groupBy(toQuestion, keyOf)]
        .filter(([key]) => !this.blanks.has(key))
        .map(([key, [{ question, reference }]]) => ({ ...passageOf(question, '', reference), key }));
      for await (const [{ key }, { reference }] of this.reader.read(newBlanks)) this.blanks.set(key, reference.slice());
      const blanks = new Map(this.blanks);

      const passages = toQuestion.map((texts) => ({
        ...passageOf(texts.question, texts.answer, texts.reference),
        texts,
      }));
      for await (const [passage, states] of this.reader.read(passages))
        yield [passage.texts, this.comparisonOf(passage, states, blanks.get(keyOf(passage.texts)) as Float32Array)];
    }
  }

  private comparisonOf(passage: TextPassage, { answer, reference }: PassageStates, blank: Float32Array): Comparison {
    const { width } = this.reader;
    const { wordLengths, isWhole, sentenceOfToken } = passage;
    const rowsBySentence = groupBy([...sentenceOfToken.keys()], (row) => sentenceOfToken[row]);
    const tokens = reference.slice();
    for (let index = 0; index < tokens.length; index++) tokens[index] -= BLANK_SHARE * blank[index];
    return {
      wordLengths,
      isWhole,
      tokens,
      answer: meanOfRows(answer, width),
      sentences: new Map([...rowsBySentence].map(([sentence, rows]) => [sentence, meanOfRows(answer, width, rows)])),
    };
  }
}
