// The word-overlap features of an answer, against its question and one reference.
import { isNumber } from '../../text/tokens';
import { isFunctionWord, isNegation, wordsOf } from '../../text/words';
import { cosine, letterProfile, type Profile, wordPairs } from './profile';

/** Two words count as one if their letters are at least this alike. */
const SAME_WORD_COSINE = 0.55;

export interface AnalysedText {
  words: string[];
  /** Each content word, with its letter trigrams. */
  content: Map<string, Profile>;
  /** The letter trigrams of all the content words. */
  letters: Profile;
  pairs: Set<string>;
}

export function analyseText(text: string): AnalysedText {
  const words = wordsOf(text);
  const content = words.filter((word) => !isFunctionWord(word));
  return {
    words,
    content: new Map(content.map((word) => [word, letterProfile([word])])),
    letters: letterProfile(content),
    pairs: new Set(wordPairs(words)),
  };
}

/** A test of whether the text has a content word, or one that is spelt much like it. */
function occursIn({ content }: AnalysedText): (entry: [string, Profile]) => boolean {
  const profiles = [...content.values()];
  return ([word, letters]) =>
    content.has(word) || (!isNumber(word) && profiles.some((other) => cosine(letters, other) >= SAME_WORD_COSINE));
}

function fractionOf<T>(values: Iterable<T>, holds: (value: T) => boolean): number {
  const all = [...values];
  return all.length === 0 ? 0 : all.filter(holds).length / all.length;
}

/** Saved graders hold a weight for each of these by name, so a feature's meaning must never change. */
export function overlapFeatures(
  question: AnalysedText,
  reference: AnalysedText,
  answer: AnalysedText,
): Record<string, number> {
  const inQuestion = occursIn(question);
  const inReference = occursIn(reference);
  const inAnswer = occursIn(answer);
  const unasked = (analysed: AnalysedText): [string, Profile][] =>
    [...analysed.content].filter((entry) => !inQuestion(entry));
  const negates = ({ words }: AnalysedText): boolean => words.some(isNegation);
  return {
    referenceCovered: fractionOf(reference.content, inAnswer),
    unaskedCovered: fractionOf(unasked(reference), inAnswer),
    pairsCovered: fractionOf(reference.pairs, (pair) => answer.pairs.has(pair)),
    answerInReference: fractionOf(answer.content, inReference),
    answerInQuestion: fractionOf(answer.content, inQuestion),
    questionCopied: fractionOf(answer.pairs, (pair) => question.pairs.has(pair)) ** 4,
    referenceLetters: cosine(answer.letters, reference.letters),
    questionLetters: cosine(answer.letters, question.letters),
    answerLength: Math.log1p(Math.min(answer.words.length, 60)),
    referenceLength: Math.log1p(Math.min(reference.words.length, 60)),
    unaskedLength: Math.log1p(Math.min(unasked(reference).length, 30)),
    bareList: Number(answer.words.length >= 5 && fractionOf(answer.words, isFunctionWord) < 0.1),
    negationDiffers: Number(negates(answer) !== negates(reference)),
    numbersMissing: fractionOf(
      unasked(reference).filter(([word]) => isNumber(word)),
      (entry) => !inAnswer(entry),
    ),
  };
}
