// An answer against one term: is it the term, does it hold the term, or could it be another name for it?
import { setOf } from '../../text/spellings';
import { stemOf } from '../../text/stem';
import { lexicon } from '../../text/word-lists';
import { isFunctionWord, isNegation } from '../../text/words';
import { forTeacher, quoted, right, wrong } from '../rulings';
import type { Ruling } from '../types';
import { compareWords } from './compare-words';
import type { Context } from './context';
import { neighboursOf } from './edits';
import type { Likeness } from './likeness';
import { initialsOf } from './names';
import { isDate, likenessOf, type Term } from './same-term';
import { LONGEST_WORD, soundAlike } from './slips';
import { isFormula, isShortForm } from './symbols';
import { differInAffix } from './word-forms';
import { isListed, isNumeral, keysOf, textOf, type Word } from './words';

/** Words that frame an answer and add nothing to it. */
const FRAME = setOf(`
  it its this that they these he she is are was were be called named known as by in at on to through via with
  process answer name term word we call you use using has have had goes turns becomes will`);
const LINKS = setOf('of for which who do does did can would into their your when');
const LONGEST_SENTENCE = 40;

function rulingFor(likeness: Likeness, given: string, term: Term): Ruling | null {
  const [answer, wanted] = [quoted(given), quoted(term.text)];
  const rulings: Record<Likeness, Ruling | null> = {
    same: right(`Matches ${wanted}.`),
    slip: right(`${answer} is a slip of spelling for ${wanted}.`),
    accents: forTeacher(`${answer} differs from ${wanted} only in its accents.`),
    capitals: forTeacher(`${answer} differs from ${wanted} only in its capitals.`),
    near: forTeacher(`${answer} is close to ${wanted}, but may mean something else.`),
    recased: wrong(`${answer} is not ${wanted}: capitals count in a symbol.`),
    other: null,
  };
  return rulings[likeness];
}

/** Whether the words around the term only repeat the question, as in "The capital of France is Paris". */
function isOnlyFramed(before: Word[], after: Word[], term: Term, context: Context): boolean {
  const { gap } = context;
  if (gap?.before.endsWith(keysOf(before)) && gap.after.startsWith(keysOf(after))) return true;
  const added = [...before, ...after].filter(({ key }) => !FRAME.has(key));
  const isPredicate = after.length === 0 && /^(?:is|are|was|were)$/.test(before.at(-1)?.key ?? '');
  if (context.isAboutLanguage && !(isPredicate && added.length > 0)) return false;
  // In a gap, "has gone" is not "gone".
  if (gap && added.length === 0) return false;
  if (added.length === 0) return after.length === 0 || /^(?:is|was|are|were|process)$/.test(after[0].key);
  if (
    (term.isInQuestion && !isPredicate) ||
    !added.every(({ key }) => LINKS.has(key) || context.asked.has(stemOf(key)))
  )
    return false;
  if (added.some(({ key }) => key === 'or' || key === 'and' || key === 'than')) return false;
  // One word beside the term may make another term with it: "sodium chloride" for "sodium".
  const isApart = [before.at(-1), after.at(0)].every((word) => !word || FRAME.has(word.key));
  return isApart || (before.length === 0 && after.length > 1);
}

function judgeSentence(words: Word[], term: Term, context: Context): Ruling | null {
  const lengths = [...new Set([term.words, term.core, ...term.shortNames].map(({ length }) => length))];
  for (const length of [term.words.length + 1, ...lengths].filter((each) => each < words.length)) {
    for (let start = 0; start + length <= words.length; start++) {
      const part = words.slice(start, start + length);
      const likeness = likenessOf(part, term, context);
      if (likeness === 'other' || likeness === 'recased') continue;
      const [before, after] = [words.slice(0, start), words.slice(start + length)];
      const isDenial = ({ key }: Word): boolean => isNegation(key) || key === 'non' || key === 'anti';
      if (
        before.slice(-1).some(isDenial) &&
        after.length === 0 &&
        before.slice(0, -1).every(({ key }) => FRAME.has(key))
      )
        return wrong(`Says that it is not ${quoted(term.text)}.`);
      if (before.length === 0 && after.length === 1 && (isNumeral(after[0]) || /^[+#]$/.test(after[0].key)))
        return forTeacher(`Adds ${quoted(after[0].text)} to ${quoted(term.text)}.`);
      const isDenied = [...before, ...after].some(({ key }) => isNegation(key) && !context.asked.has(key));
      if (!isDenied && isOnlyFramed(before, after, term, context)) return rulingFor(likeness, textOf(part), term);
      if (likeness !== 'near') return forTeacher(`Has ${quoted(textOf(part))} among other words.`);
    }
  }
  return null;
}

/** A word that is no English word, and no slip for one either. */
function isUnknown({ key }: Word): boolean {
  if (key.length < 4 || key.length > LONGEST_WORD || /[^\p{L}\p{M}]/u.test(key) || isListed(key)) return false;
  if (lexicon().givenNames.has(key) || lexicon().familyNames.has(key)) return false;
  return key.length < 7 || !neighboursOf(key).some((word) => soundAlike(word, key));
}

/** Why words that are not the term may still be right, if they may. */
function doubtAbout(words: Word[], term: Term, context: Context): string | null {
  const [answer, wanted] = [quoted(textOf(words)), quoted(term.text)];
  const content = words.filter(({ key }) => !isFunctionWord(key) && !FRAME.has(key));
  const own = content.filter(({ key }) => !context.asked.has(stemOf(key)));
  const isNegated =
    words.length > 1 &&
    words.at(-2)?.key === 'not' &&
    differInAffix(words[words.length - 1].key, term.words[0]?.key ?? '');
  if (isNegated) return `${answer} may be another way to give ${wanted}.`;
  if (own.length === 0) return null;
  const isIn = (word: Word, others: Word[]): boolean =>
    others.some((other) => !['other', 'recased'].includes(compareWords(word, other, context)));
  const shared = content.filter((word) => isIn(word, term.words));
  const [numerals, termNumerals] = [words, term.words].map((some) => some.filter(isNumeral));

  if (isDate(term.words) && !isDate(words) && numerals.length > 1) return `${answer} may be the date ${wanted}.`;
  const mayBeCentury = /\bcentury\b/i.test(term.text) && /00s$/.test(words[0].key);
  const isFigure = termNumerals.length === 0 && content.every(({ key }) => !/\p{L}/u.test(key));
  // William I is William the Conqueror.
  const isRenumbered = context.wantsPerson && shared.length > 0 && numerals.length !== termNumerals.length;
  if (mayBeCentury || isFigure || (isRenumbered && shared.length < content.length))
    return `${answer} may be another way to give ${wanted}.`;
  if (termNumerals.length > 0 && numerals.some((numeral) => !isIn(numeral, termNumerals))) return null;
  if (term.words.some((word) => /^[+#]$/.test(word.key) && !isIn(word, words))) return null;
  if (shared.length === content.length && !context.wantsWordForm) {
    const isWhole = term.words.every((word) => isIn(word, words));
    return isWhole ? `Has the words of ${wanted} in another order.` : `${answer} is only part of ${wanted}.`;
  }
  if (context.wantsExample) return `${answer} is not among the references, but may be another example.`;
  if (context.wantsWordForm) return null;
  if (content.length > term.words.length + 2) return `Does not name ${wanted}, but may describe it.`;
  if (shared.length > 0 && words.length !== term.words.length) return `${answer} may be another name for ${wanted}.`;

  const isProperName = context.wantsPerson || term.words.filter(({ text }) => /^\p{Lu}\p{Ll}/u.test(text)).length > 1;
  const isShort = (some: Word[]): boolean =>
    some.length === 1 && (isShortForm(some[0].text) || isFormula(some[0].text) || /^\p{Lu}$/u.test(some[0].text));
  if (isShort(own) !== isShort(term.words) && !context.wantsAbbreviation) {
    const [short, long] = isShort(own) ? [own[0], term.words] : [term.words[0], content];
    const isSpeltOut = long.some(({ key }) => key.length > 3);
    const initials = initialsOf(long);
    const mayBeInitials = initials.length === short.key.length ? initials === short.key : initials[0] === short.key[0];
    const mayStandFor = mayBeInitials || (isFormula(short.text) && /[a-z\d]|^.$/.test(short.text) && !isProperName);
    if (isSpeltOut && mayStandFor) return `${answer} may stand for ${wanted}.`;
  }
  const isEnglishTerm = context.isEnglish && !context.isAboutLanguage && !isShort(term.words);
  const mayBeTranslated = isEnglishTerm && !context.wantsPerson && shared.length === 0;
  if (mayBeTranslated && own.some((word) => !isShortForm(word.text) && isUnknown(word)))
    return `${answer} is not a word that Tracemark knows. It may be ${wanted} in another language.`;
  return null;
}

/** Null if the answer is plainly something else. */
export function judgeTerm(words: Word[], term: Term, context: Context): Ruling | null {
  if (words.length > LONGEST_SENTENCE) return forTeacher('It is too long to be a term.');
  const ruling =
    rulingFor(likenessOf(words, term, context), textOf(words), term) ?? judgeSentence(words, term, context);
  if (ruling) return ruling;
  const doubt = doubtAbout(words, term, context);
  return doubt ? forTeacher(doubt) : null;
}
