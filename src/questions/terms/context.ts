// What the question tells the comparison of terms.
import { setOf } from '../../text/spellings';
import { stemOf } from '../../text/stem';
import { isFunctionWord } from '../../text/words';
import {
  asksAboutAbbreviation,
  asksForCertainName,
  asksForExample,
  asksForPerson,
  asksForSymbol,
  asksForTranslation,
  asksForWordForm,
  isAboutCode,
  isAboutGenes,
} from '../asking';
import type { Likeness } from './likeness';
import { isListed, keysOf, withoutArticles, type Word, wordsIn } from './words';

export interface Context {
  allowSlips: boolean;
  isEnglish: boolean;
  /** Accents, endings and spelling may be what is tested. */
  isAboutLanguage: boolean;
  isCode: boolean;
  wantsWordForm: boolean;
  wantsSymbol: boolean;
  wantsPerson: boolean;
  wantsExample: boolean;
  wantsAbbreviation: boolean;
  wantsCertainName: boolean;
  isAboutGenes: boolean;
  isAboutHex: boolean;
  /** The keys of the words on each side of its first gap, if it has one to fill in. */
  gap: { before: string; after: string } | null;
  /** It asks "this or that?". */
  offersChoice: boolean;
  /** The stems of the question's words. */
  asked: Set<string>;
  /** The stems of the words that say what sort of thing is wanted: "energy" in "What type of energy…?". */
  sorts: Set<string>;
  /** Words of the question and its options. An answer that is one of them is no slip for the term. */
  otherTerms: Set<string>;
  /** For each word of a term, the words that have been compared with it so far. */
  compared: WeakMap<Word, Map<string, Likeness>>;
}

const OPENERS = setOf('what which name identify state give');
const BEFORE_SORT = setOf('the is was are were of type kind sort form name this these a an');
/** These say what sort of thing is wanted wherever they stand in the question. */
const SORTS = setOf(`
  river lake sea ocean mountain desert island city battle treaty dynasty empire century planet gas energy force bond
  bonding reaction acid cell tissue gland muscle bone rock cloud triangle angle loop gate sort search tag tense clause vitamin`);

function sortsIn(keys: string[]): string[] {
  const named = keys.flatMap((key, place) => {
    if (!OPENERS.has(key)) return [];
    const following = keys.slice(place + 1, place + 9);
    const start = following.findIndex((word) => !BEFORE_SORT.has(word));
    const phrase = start < 0 ? [] : following.slice(start, start + 2);
    return isFunctionWord(phrase[0] ?? '') ? [] : phrase.filter((word) => !isFunctionWord(word));
  });
  return [...named, ...keys.filter((key) => SORTS.has(key)), ...(keys.includes('mountain') ? ['mount'] : [])];
}

function isEnglishText(keys: string[]): boolean {
  const words = keys.filter((key) => /^\p{L}{2,}$/u.test(key));
  const hasGrammar = words.some((word) => /^(?:the|what|which|who|of|is)$/.test(word));
  return hasGrammar || words.filter((word) => word.length > 3 && !isListed(word)).length <= words.length / 5;
}

function gapIn(question: string): Context['gap'] {
  const sides = question.split(/_{2,}(?: ?\(\p{L}+\))?|\.{4,}|…+/u, 2);
  const [before, after] = sides.map((side) => keysOf(withoutArticles(wordsIn(side))));
  return sides.length > 1 ? { before, after } : null;
}

function withoutLast(text: string, part: string): string {
  const place = part.length > 2 ? text.lastIndexOf(part) : -1;
  return place < 0 ? text : text.slice(0, place) + text.slice(place + part.length);
}

export function contextOf(text: string, allowSlips: boolean, options: readonly string[] = []): Context {
  const question = options.reduce(withoutLast, text);
  const keys = wordsIn(question).map(({ key }) => key);
  // "Complete: Nous ___ (manger)" gives the verb to inflect.
  const wantsWordForm = asksForWordForm(question) || /_{2,} ?\(\p{L}+\)|\(\p{L}+\) ?_{2,}/u.test(question);
  return {
    allowSlips,
    compared: new WeakMap(),
    isEnglish: isEnglishText(keys),
    isAboutLanguage: wantsWordForm || asksForTranslation(question),
    isCode: isAboutCode(question),
    wantsWordForm,
    wantsSymbol: asksForSymbol(question),
    wantsPerson: asksForPerson(question),
    wantsExample: asksForExample(question),
    wantsAbbreviation: asksAboutAbbreviation(question),
    wantsCertainName: asksAboutAbbreviation(question) || asksForCertainName(question),
    isAboutGenes: isAboutGenes(question),
    isAboutHex: keys.some((key) => key.startsWith('hex')),
    gap: gapIn(question),
    offersChoice: keys.includes('or'),
    asked: new Set(keys.map(stemOf)),
    sorts: new Set(sortsIn(keys).map(stemOf)),
    otherTerms: new Set([...keys.filter(isListed), ...options.flatMap(wordsIn).map(({ key }) => key)]),
  };
}
