// Words as a grader sees them. Saved graders hold weights that depend on these lists and this split, so neither may change.
import { CONTRACTED_NOT } from './contractions';
import { setOf } from './spellings';
import { stemOf } from './stem';
import { isNumber, isWord, tokensOf } from './tokens';

/** English words that carry grammar and little meaning. Negations are not among them. */
const FUNCTION_WORDS = setOf(`
  a an the this that these those it its they them their there he she his her we our you your i my me
  is are was were be been being am do does did has have had will would can could should may might must
  of in on at to for from by with into as and or but so if then than because when while which what how why who where
  also just very s`);

const NEGATIONS = setOf(
  'no not never none nothing neither nor cannot without dont doesnt didnt isnt arent wasnt werent wont cant couldnt wouldnt',
);

/** Lower-case words and numbers. Contractions are split as in the Penn Treebank: "ca" and "not", or "it" and "s". */
export function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKC').toLowerCase().replace(CONTRACTED_NOT, ' not');
  return tokensOf(plain).filter((token) => isWord(token) || isNumber(token));
}

export const isFunctionWord = (word: string): boolean => FUNCTION_WORDS.has(word);

export const isNegation = (word: string): boolean => NEGATIONS.has(word);

export const contentWords = (text: string): string[] => wordsOf(text).filter((word) => !isFunctionWord(word));

export const contentStems = (text: string): string[] => contentWords(text).map(stemOf);
