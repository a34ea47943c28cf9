// Which answers a grader cannot read. Unlike the warning in language.ts, this errs towards doubt: an answer that is
// wrongly held back costs the teacher a look, and one that is wrongly let through costs a student points.
import { type Detector, foreignLanguage } from './language';
import type { Question } from './types';

/** How far another language's score must lead. In a class that plainly uses another language, any lead is enough. */
const LEAD = 0.03;
/** Fewer Latin letters than this are a unit, a symbol or a choice. */
const FEWEST_LETTERS = 4;

const wordsIn = (text: string): string[] =>
  text
    .normalize()
    .toLowerCase()
    .match(/\p{L}[\p{L}\p{M}'’]*/gu) ?? [];

function leadOfOthers(words: readonly string[], languages: readonly string[], eld: Detector): number {
  const result = eld.detect(words.join(' '));
  const scores: Record<string, number> = result.getScores();
  return (scores[result.language] ?? 0) - Math.max(...languages.map((language) => scores[language] ?? 0));
}

/** Whether at least half the words have letters that English lacks. Greek letters alone are symbols. */
const hasForeignLetters = (own: readonly string[], words: readonly string[]): boolean =>
  own.filter((word) => /[^a-z'’\p{sc=Greek}µ]/u.test(word)).length * 2 >= words.length;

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
  const plainly = new Set(distinct.filter(isPlainlyForeign));
  const lead = plainly.size > 0 ? 0 : LEAD;
  const teachers = [question.text, ...question.references];
  // A term of the question's looks like any language, so it says nothing about the answer's.
  const terms = new Set(teachers.filter((text) => !isPlainlyForeign(text)).flatMap(wordsIn));
  const onlyEnglish = languages.every((language) => language === 'en');

  function seemsForeign(text: string): boolean {
    const words = wordsIn(text);
    const own = words.filter((word) => !terms.has(word));
    if (own.length === 0) return false;
    if (onlyEnglish && hasForeignLetters(own, words)) return true;
    if (!own.some((word) => word.length > 1) || own.join('').length < FEWEST_LETTERS) return false;
    return [words, own].every((some) => leadOfOthers(some, languages, eld) > lead);
  }

  const unreadable = new Set(distinct.filter((text) => plainly.has(text) || seemsForeign(text)));
  return texts.map((text) => unreadable.has(text));
}
