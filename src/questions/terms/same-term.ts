// Whether some words, taken whole, are a term.
import { stemOf } from '../../text/stem';
import { compareInOrder } from './compare-words';
import type { Context } from './context';
import { type Likeness, LIKENESSES } from './likeness';
import { initialsOf, isGivenNameFor, shortNamesOf, withoutSort } from './names';
import { isNumeral, type Word, withoutArticles, wordsIn } from './words';

const MONTH = /^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?$/;

export interface Term {
  text: string;
  words: Word[];
  /** Without the words that only say what sort of thing it is. */
  core: Word[];
  dropped: string[];
  shortNames: Word[][];
  /** The question holds it, as "Is it mitosis or meiosis?" does. */
  isInQuestion: boolean;
}

export function termOf(text: string, context: Context): Term {
  const words = withoutArticles(wordsIn(text));
  const isAsked = (some: Word[]): boolean => some.every(({ key }) => context.asked.has(stemOf(key)));
  const trimmed = withoutSort(words, context, true);
  // "Mexico" does not answer "Which city is the capital of Mexico?".
  const { core, dropped } = isAsked(trimmed.core) && !context.offersChoice ? { core: words, dropped: [] } : trimmed;
  return { text, words, core, dropped, shortNames: shortNamesOf(core, context), isInQuestion: isAsked(core) };
}

export const isDate = (words: Word[]): boolean => words.some(isNumeral) && words.some(({ key }) => MONTH.test(key));

const dateOf = (words: Word[]): string =>
  words
    .filter(({ key }) => key !== 'of')
    .map(({ key }) => (MONTH.test(key) ? key.slice(0, 3) : key.replace(/^0/, '')))
    .sort()
    .join();

function joined(words: Word[]): Word[] {
  return [{ text: words.map(({ text }) => text).join(''), key: words.map(({ key }) => key).join('') }];
}

/** "Second World War" as "World War 2". */
const withOrdinalLast = (words: Word[]): Word[] =>
  words.length > 2 && isNumeral(words[0]) && /[a-z]{2}$/i.test(words[0].text) ? [...words.slice(1), words[0]] : words;

function isInitialsOf(words: Word[], term: Term, context: Context): boolean {
  const { key } = joined(words)[0];
  const short = key.replace(/(?<=^ww)i+$/, (numeral) => String(numeral.length));
  if (short.length < 3 || context.wantsAbbreviation || context.isAboutLanguage || context.asked.has(key)) return false;
  return short === initialsOf(withOrdinalLast(term.words));
}

export function likenessOf(words: Word[], term: Term, context: Context): Likeness {
  const found = [compareInOrder(words, term.words, context)];
  if (found[0] === 'same' || words.length === 0 || words.length > term.words.length + 4) return found[0];
  if (isDate(term.words) && dateOf(words) === dateOf(term.words)) return 'same';
  if (isInitialsOf(words, term, context)) return 'same';

  const run = joined(words);
  const termRun = joined(term.words);
  // Spaces and hyphens come and go in "wind pipe", but "1 2" is not 12.
  if (run[0].key === termRun[0].key && words.length !== term.words.length && !/^[\d.]+$/.test(run[0].key))
    found.push(context.wantsWordForm ? 'near' : compareInOrder(run, termRun, context));
  if (!context.isAboutLanguage) {
    const { core, dropped } = withoutSort(words, context);
    const isSameSort =
      dropped.length === 0 || term.dropped.length === 0 || dropped.some((sort) => term.dropped.includes(sort));
    if (isSameSort && dropped.length + term.dropped.length > 0) found.push(compareInOrder(core, term.core, context));
    if (term.words.some(isNumeral))
      found.push(compareInOrder(withOrdinalLast(words), withOrdinalLast(term.words), context));
    found.push(...term.shortNames.map((name) => compareInOrder(core, name, context)));
    if (isGivenNameFor(core.slice(0, -1), term.core, context))
      found.push(compareInOrder(core.slice(-1), term.core, context));
  }
  return LIKENESSES.find((likeness) => found.includes(likeness)) as Likeness;
}
