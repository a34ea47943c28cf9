// The words of a term, each with a key that ignores what makes no difference to it.
import { expandContractions } from '../../text/contractions';
import { setOf } from '../../text/spellings';
import { lexicon } from '../../text/word-lists';

export interface Word {
  /** As it was written. */
  text: string;
  /** In small letters with no accents, and a numeral in digits. */
  key: string;
}

const ARTICLES = setOf('the a an');

/** A formula, such as H2SO4, is one word. A sign that does not just punctuate is a word too: C++ is not C. */
const WORD =
  /(?<!\d\.)\d+\.\d+(?!\.?\d)|[\p{L}\p{M}\d]+|[^\s.,;:!?¿¡"'()\-_…。、]|(?<![\p{L}\d] ?)-(?=\d)|(?<=[\p{L}\d])-(?![\p{L}\d])/gu;

const NUMERALS = new Map(
  [
    'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty',
    'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth',
  ].flatMap((list) => list.split(' ').map((word, place): [string, string] => [word, String(place + 1)])),
);
const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi xxii xxiii'.split(' ');
const SHORT_FORMS = new Map(
  Object.entries({
    mt: 'mount',
    st: 'saint',
    '&': 'and',
    jr: 'junior',
    dr: 'doctor',
    versus: 'vs',
    '#': 'sharp',
    '♯': 'sharp',
    '♭': 'flat',
  }),
);
const LIGATURES: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/** One way to write each sign, with subscripts as digits, and single spaces. */
export function tidy(text: string): string {
  if (/^[!-_a-~]+(?: [!-_a-~]+)*$/.test(text)) return text;
  return text
    .replace(/[‘’`´]/g, "'")
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[“”„«»]/g, '"')
    .replace(/[−–—‐]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Without the quotes around it and the stop after it, unless nothing else is there. */
export const unpunctuated = (text: string): string =>
  tidy(text)
    .replace(/(?<=[\p{L}\p{M}\d)"'])[ .!?。]{1,9}$/u, '')
    .replace(/^(["'])(.+)\1$/, '$2');

export const withoutAccents = (word: string): string =>
  word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøłđı]/g, (letter) => LIGATURES[letter]);

function keyOf(text: string, place: number): string {
  const small = text.toLowerCase();
  const word = /^\w+$/.test(small) ? small : withoutAccents(small);
  // A numeral follows its name, as in Henry V. At the start, the same letters are "I think" or "X ray".
  if (ROMAN.includes(word) && place > 0) return String(ROMAN.indexOf(word) + 1);
  return NUMERALS.get(word) ?? SHORT_FORMS.get(word) ?? word.replace(/(?<=^\d+)(?:st|nd|rd|th)$/, '');
}

export function wordsIn(text: string): Word[] {
  const plain = tidy(text);
  const joined = (/'|no?t\b/i.test(plain) ? expandContractions(plain) : plain)
    .replace(/(?<![\p{L}.])(?:\p{L}\.){2,}(?:\p{L}(?!\p{L}))?/gu, (initials) => `${initials.replaceAll('.', '')} `)
    .replace(/(?<=\p{L})'(?=s\b)/gu, '')
    .replace(/\bi(?= (?:think|believe|guess|am|do|would)\b)/gi, 'me');
  return (joined.match(WORD) ?? []).map((word, place) => ({ text: word, key: keyOf(word, place) }));
}

/** The "A" that ends "vitamin A" is not an article. */
export const withoutArticles = (words: Word[]): Word[] =>
  words.filter(
    ({ text, key }, place) => !ARTICLES.has(key) || place === words.length - 1 || (text === 'A' && place > 0),
  );

export const textOf = (words: readonly Word[]): string => words.map(({ text }) => text).join(' ');

/** With a space on each side of each, so that one run of words can be looked for in another. */
export const keysOf = (words: readonly Word[]): string => words.map(({ key }) => ` ${key} `).join('');

export const isNumeral = ({ key }: Word): boolean => key[0] >= '0' && key[0] <= '9';

/** The sign that makes C++ or F# another thing than C or F. */
export const isRaiser = ({ key }: Word): boolean => key === '+' || key === 'sharp';

/** As one word, since spaces and hyphens come and go in "wind pipe". */
export const runOf = (words: readonly Word[]): string => words.reduce((run, { key }) => run + key, '');

export function isListed(key: string): boolean {
  const { common, rare, properNouns } = lexicon();
  return common.has(key) || rare.has(key) || properNouns.has(key);
}
