// Which answers a grader cannot read. This errs towards doubt: an answer that is wrongly held back costs the teacher a
// look, and one that is wrongly let through costs a student points.
import { englishAmong } from '../text/english-words';
import { piecesOf } from '../text/tokens';
import { foreignLanguage, leadOverKnown } from './language';
import type { Question } from './types';

/** How far another language's score must lead. In a class that plainly uses another language, any lead is enough. */
const LEAD = 0.03;
/** For a grader of many languages: a short answer in one often scores a little higher in another, as Spanish in Catalan. */
const MULTILINGUAL_LEAD = 0.1;
const MANY_LANGUAGES = 4;
/** For a few words in an English answer, which may only be misspelt. */
const CLAUSE_LEAD = 0.3;
/** Fewer Latin letters than this are a unit, a symbol or a choice. */
const FEWEST_LETTERS = 4;

/** These belong to no language: a unit after its number, NaCl, NADPH, sqrt, and Greek letters as in ΔT. */
const SYMBOLS = [
  /(?<=\d\s?)[A-Za-z]{1,4}(?!\p{L})/gu,
  /(?<!\p{L})(?:[A-Za-z]{0,9}[a-z][A-Z][A-Za-z]{0,9}|[A-Z]{5}|[b-df-hj-np-tv-xz]+|cos|exp)(?!\p{L})/gu,
  /(?<!\p{L})[A-Za-z]?[\p{sc=Greek}µ]{1,3}[A-Za-z]{0,3}(?!\p{L})/gu,
];

function wordsIn(text: string): string[] {
  const withoutSymbols = SYMBOLS.reduce((rest, symbol) => rest.replace(symbol, ' '), text.normalize());
  return piecesOf(withoutSymbols.toLowerCase()).filter((piece) => /^\p{L}/u.test(piece));
}

const isLongEnough = (word: string): boolean => word.length >= FEWEST_LETTERS || /[^a-z'’]/.test(word);

/** For each text, whether it is in none of `languages`, which are ISO 639-1 codes. A grader that lists none reads all. */
export async function unreadableAmong(
  texts: readonly string[],
  question: Question,
  languages: string[],
): Promise<boolean[]> {
  if (languages.length === 0) return texts.map(() => false);
  const { eld } = await import('eld/small');
  const isPlainlyForeign = (text: string): boolean =>
    [...new Set([text, ...text.split(/[.!?]\s|\n/)])].some((part) => foreignLanguage(part, languages, eld));
  const distinct = [...new Set(texts)];
  const plainlyForeign = new Set(distinct.filter(isPlainlyForeign));
  const leadInClass = plainlyForeign.size > 0 ? 0 : LEAD;
  const leadNeeded = languages.length >= MANY_LANGUAGES ? MULTILINGUAL_LEAD : leadInClass;
  const leadOf = (words: string[]): number => leadOverKnown(eld.detect(words.join(' ')), languages);
  const teachersTexts = [question.text, ...question.references];
  // A term of the question's looks like any language, so it says nothing about the answer's.
  const terms = new Set(teachersTexts.filter((text) => !isPlainlyForeign(text)).flatMap(wordsIn));
  const wordsOfEach = distinct.map(wordsIn);
  const english = languages.includes('en') ? englishAmong([...new Set(wordsOfEach.flat())], terms) : new Set();
  const onlyEnglish = languages.every((language) => language === 'en');

  function seemsForeign(words: string[]): boolean {
    const own = words.filter((word) => !terms.has(word));
    const unknown = own.filter((word) => !english.has(word));
    if (!unknown.some((word) => word.length > 1 || isLongEnough(word)) || !isLongEnough(own.join(''))) return false;
    if (onlyEnglish && unknown.filter(isLongEnough).length * 2 >= words.length) return true;
    return [words, own].every((some) => leadOf(some) > leadNeeded);
  }

  /** As when a student goes on in their first language. */
  function hasForeignClause(words: string[]): boolean {
    const runs: string[][] = [[]];
    for (const word of words) {
      if (terms.has(word) || english.has(word)) runs.push([]);
      else runs[runs.length - 1].push(word);
    }
    return runs.some((run) => run.filter(isLongEnough).length > 1 && leadOf(run) > CLAUSE_LEAD);
  }

  const isUnreadable = (text: string, place: number): boolean =>
    plainlyForeign.has(text) ||
    seemsForeign(wordsOfEach[place]) ||
    (onlyEnglish && hasForeignClause(wordsOfEach[place]));
  const unreadable = new Set(distinct.filter(isUnreadable));
  return texts.map((text) => unreadable.has(text));
}

/** Which grader can read a text: the one in use, only the multilingual one, or neither. */
export type Readability = 'own' | 'multilingual' | 'none';

/** @param multilingualLanguages Undefined where there is no such grader. */
export async function readabilityOf(
  texts: readonly string[],
  question: Question,
  languages: string[],
  multilingualLanguages?: string[],
): Promise<Readability[]> {
  const isUnreadable = await unreadableAmong(texts, question, languages);
  const isBeyondBoth =
    multilingualLanguages && isUnreadable.includes(true)
      ? await unreadableAmong(texts, question, multilingualLanguages)
      : isUnreadable;
  return texts.map((_, index) => {
    if (!isUnreadable[index]) return 'own';
    return isBeyondBoth[index] ? 'none' : 'multilingual';
  });
}
