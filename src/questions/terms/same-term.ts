// Whether some words, taken whole, are a term.
import { stemOf } from '../../text/stem';
import { compareInOrder } from './compare-words';
import type { Context } from './context';
import { type Likeness, LIKENESSES } from './likeness';
import { initialsOf, isGivenNameFor, shortNamesOf, withoutSort } from './names';
import { isNumeral, runOf, type Word, withoutArticles, wordsIn } from './words';

export const MONTH =
  /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b/i;

export interface Term {
  text: string;
  words: Word[];
  run: string;
  initials: string;
  /** Its day, month and year in one order, if it is a date. */
  date: string | null;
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
  return {
    text,
    words,
    run: runOf(words),
    initials: initialsOf(withOrdinalLast(words)),
    date: isDate(words) ? dateOf(words) : null,
    core,
    dropped,
    shortNames: shortNamesOf(core, context),
    isInQuestion: isAsked(core),
  };
}

export const isDate = (words: Word[]): boolean => words.some(isNumeral) && words.some(({ key }) => MONTH.test(key));

const dateOf = (words: Word[]): string =>
  words
    .filter(({ key }) => key !== 'of')
    .map(({ key }) => (MONTH.test(key) ? key.slice(0, 3) : key.replace(/^0/, '')))
    .sort()
    .join();

function joined(words: Word[]): Word[] {
  return [{ text: words.map(({ text }) => text).join(''), key: runOf(words) }];
}

/** "Second World War" as "World War 2". */
const withOrdinalLast = (words: Word[]): Word[] =>
  words.length > 2 && isNumeral(words[0]) && /[a-z]{2}$/i.test(words[0].text) ? [...words.slice(1), words[0]] : words;

function isInitialsOf(run: string, term: Term, context: Context): boolean {
  const mayBeShort = run.length > 2 && !context.wantsAbbreviation && !context.isAboutLanguage;
  return run === term.initials && mayBeShort && !context.asked.has(run);
}

export function likenessOf(words: Word[], term: Term, context: Context): Likeness {
  const found = [compareInOrder(words, term.words, context)];
  if (found[0] === 'same' || words.length === 0 || words.length > term.words.length + 4) return found[0];
  if (term.date !== null && dateOf(words) === term.date) return 'same';
  const run = runOf(words);
  if (isInitialsOf(run, term, context)) return 'same';

  // "1 2" is not 12.
  if (run === term.run && words.length !== term.words.length && !/^[\d.]+$/.test(run))
    found.push(context.wantsWordForm ? 'near' : compareInOrder(joined(words), joined(term.words), context));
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
