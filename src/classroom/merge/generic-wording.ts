import { setOf } from '../../text/spellings';

const GENERIC_WORDS = setOf(
  `question questions answer answers response responses item task problem exercise part quiz test untitled short long
   your my the here type write enter explain why`,
);

/** "Question 2", "Frage 2" and "Your answer" head any week's quiz, so they do not say which quiz this is. */
export function isGeneric(wording: string): boolean {
  const text = wording.toLowerCase().trim();
  if (/^\p{L}{0,12}[\s.#]*\d+[a-z]?[.:)]?$/u.test(text)) return true;
  const words = text.match(/\p{L}{2,}/gu) ?? [];
  const isArithmetic = /\d.*[^\d.].*\d|[=+×÷*/^]/.test(text);
  return !isArithmetic && words.every((word) => GENERIC_WORDS.has(word));
}
