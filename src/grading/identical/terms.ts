// Reduces answers to the terms by which they are grouped and compared.
import type { Question } from '../types';
import { expandContractions } from '../../text/contractions';
import { setOf } from '../../text/spellings';
import { stemOf } from '../../text/stem';
import { isNumber, tokensOf } from '../../text/tokens';
import { isFunctionWord, isNegation } from '../../text/words';
import { respeller } from './spelling';

/**
 * A `light` term, such as "it" or "then", may be left out without changing what an answer says. A `decisive` one, such
 * as a negation, number, unit or sign, changes it however long the answer is.
 */
export interface Term {
  key: string;
  weight: 'light' | 'plain' | 'decisive';
}

/** Signs that only punctuate. The same signs are kept in 1:2, 5!, 5' and f'. */
const PUNCTUATION =
  /(?<=\p{L}{2})-(?=\p{L}{2})|(?<!\d)[.,](?=\D|$)|(?<=\d)[.,](?!\d)|[;?…¿¡。，]|:(?!\d)|(?<!\d)!(?!=)|(?<!\d|\b\p{L})['"]/gu;

const BE = setOf('is are was were be been being am get gets got');
const IGNORED = setOf('the an is are was were be been being am do does did will would');
const LEAD_IN = /^(?:(?:well(?=,)|so|because|i think|i believe|i know|the answer is|that)[\s,:]+)+(?=[\p{L}\d])/iu;
const NUMBER_WORDS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const DECISIVE = setOf(`
  non un anti aint nobody nowhere hardly barely rarely seldom unless except instead opposite
  fail fails failed lack lacks stop stops stopped prevent prevents free false wrong unable almost
  thirty forty fifty sixty seventy eighty ninety hundred thousand million billion dozen half third quarter once twice
  double triple first second last minus negative positive squared cubed percent
  all some both only always more less most least few fewer up down out off before after by than or if may might`);

export const inDigits = (word: string): string =>
  NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word)) : word;

/** Without what makes no difference: contractions, possessives' apostrophes, a lead-in and punctuation. */
function normalised(text: string): string {
  const plain = text
    // NFKC would turn 10² into 102.
    .normalize('NFC')
    .replace(/[‘’`´]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[−–]/g, '-');
  return expandContractions(plain)
    .replace(/(?<=\p{L}{2})'s\b/gu, 's')
    .trim()
    .replace(LEAD_IN, '')
    .replace(PUNCTUATION, ' ');
}

/** Case tells mW from MW, Co from CO, and AABB from AaBb. */
function caseMatters(token: string, followsNumber: boolean): boolean {
  const word = token.toLowerCase();
  if (isFunctionWord(word)) return false;
  const isUnit = followsNumber && /^(?:m|..|...)$/.test(word);
  return isUnit || /\p{Ll}\p{Lu}|^\p{Lu}{2}$/u.test(token) || /^(?:(\p{L})\1)+$/u.test(word);
}

function termsIn(text: string, respell: (word: string) => string): Term[] {
  const tokens = tokensOf(normalised(text));
  const words = tokens.map((token) => inDigits(respell(token.toLowerCase())));
  const isSmall = (word = ''): boolean => word.length < 2 || isFunctionWord(word) || isNegation(word);

  return words.flatMap((word, place): Term[] => {
    const token = tokens[place];
    const followsNumber = isNumber(words[place - 1] ?? '');
    const decisive = (key: string): Term[] => [{ key, weight: 'decisive' }];
    if (isNumber(word) || DECISIVE.has(word) || isNegation(word)) return decisive(word);
    if (caseMatters(token, followsNumber)) return decisive(token);
    if (followsNumber && place === words.length - 1) return decisive(stemOf(word));
    const isArticle = word === 'a' && (token === 'a' || place === 0) && !followsNumber && !isSmall(words[place + 1]);
    if (isArticle) return [{ key: word, weight: 'light' }];
    if (word.length === 1 || !/^\p{L}/u.test(word)) return decisive(word);
    // "Is hunted" is not "hunts".
    if (BE.has(word) && /\p{L}{2}ed$/u.test(words[place + 1] ?? '')) return decisive('be');
    if (IGNORED.has(word)) return [];
    if (isFunctionWord(word)) return [{ key: word, weight: 'light' }];
    return [{ key: stemOf(word), weight: followsNumber ? 'decisive' : 'plain' }];
  });
}

/** What each answer says, in order. */
export function termsOf(
  { text, references }: Pick<Question, 'text' | 'references'>,
  answers: readonly string[],
): Term[][] {
  const respell = respeller(answers, [text, ...references]);
  return answers.map((answer) => {
    const terms = termsIn(answer, respell);
    if (withoutLight(terms).length > 0) return terms;
    // Where small words are all that there is, each of them counts.
    const wholeText = answer.toLowerCase().trim().replace(/\s+/g, ' ');
    return [{ key: wholeText.replace(/\b[.!]$/, ''), weight: 'decisive' }];
  });
}

export const keyOf = (terms: readonly Term[]): string => terms.map(({ key }) => key).join(' ');

export const withoutLight = (terms: readonly Term[]): Term[] => terms.filter(({ weight }) => weight !== 'light');
