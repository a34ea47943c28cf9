// Turns a question, an answer and a reference into the tokens that are read.
import { splitSentences } from '../../text/sentences';
import type { PairTokenizer } from '../bert/tokenizer';
import { memoize } from '../grader/memoize';
import type { Passage } from './passage-reader';

/** A long question sets a scene first, and asks at its end. With [CLS], this pads to 48. */
const QUESTION_TOKENS = 47;
const REFERENCE_TOKENS = 256;
/** Of the answer and the reference together. The rest of the model's 512 are the question's. */
const PAIR_TOKENS = 460;

export interface TextPassage extends Passage {
  /** How many tokens each of the reference's words has. */
  wordLengths: number[];
  /** For each of the answer's tokens, the index of its sentence. */
  sentenceOfToken: number[];
  /** Nothing of the answer or the reference was left out. */
  isWhole: boolean;
}

/** A conclusion comes last, so what does not fit is taken from the middle. */
function withoutMiddle<T>(values: T[], room: number): T[] {
  return values.length <= room ? values : values.toSpliced(Math.ceil(room / 2), values.length - room);
}

export function passageMaker(
  tokenizer: PairTokenizer,
): (question: string, answer: string, reference: string) => TextPassage {
  // A typed "[SEP]" must not end the answer early.
  const idsOf = memoize((text) => tokenizer.ids(text).filter((id) => !tokenizer.isSpecial(id)));
  return (question, answer, reference) => {
    const words = (reference.match(/\S+/g) ?? []).map(idsOf);
    const sentences = splitSentences(answer).map(idsOf);
    const referenceIds = words.flat();
    const answerIds = sentences.flat();
    const room = PAIR_TOKENS - Math.min(referenceIds.length, REFERENCE_TOKENS);
    return {
      question: idsOf(question).slice(-QUESTION_TOKENS),
      answer: withoutMiddle(answerIds, room),
      reference: referenceIds.slice(0, REFERENCE_TOKENS),
      wordLengths: words.map(({ length }) => length),
      sentenceOfToken: withoutMiddle(
        sentences.flatMap((ids, sentence) => ids.map(() => sentence)),
        room,
      ),
      isWhole: answerIds.length <= room && referenceIds.length <= REFERENCE_TOKENS,
    };
  };
}
