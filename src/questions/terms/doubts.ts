// Answers that are not the term and may yet be right: a part of it, a description, an abbreviation or a translation.
import { stemOf } from '../../text/stem';
import { lexicon } from '../../text/word-lists';
import { isFunctionWord } from '../../text/words';
import { quoted } from '../rulings';
import { compareWords } from './compare-words';
import type { Context } from './context';
import { neighboursOf } from './edits';
import { FRAME } from './lead-in';
import { initialsOf } from './names';
import { isDate, type Term } from './same-term';
import { LONGEST_WORD, soundAlike } from './slips';
import { isFormula, isShortForm } from './symbols';
import { differInAffix, inAmerican } from './word-forms';
import { isListed, isNumeral, isRaiser, runOf, textOf, type Word } from './words';

/** A word that is no English word, and no slip for one either. */
function isUnknown({ key }: Word): boolean {
  if (key.length < 4 || key.length > LONGEST_WORD || /[^\p{L}\p{M}]/u.test(key) || isListed(key)) return false;
  if (lexicon().givenNames.has(key) || lexicon().familyNames.has(key)) return false;
  if (isListed(inAmerican(key))) return false;
  return key.length < 7 || !neighboursOf(key).some((word) => soundAlike(word, key));
}

const isShort = (words: Word[]): boolean =>
  words.length === 1 && (isShortForm(words[0].text) || isFormula(words[0].text) || /^\p{Lu}$/u.test(words[0].text));

/** Whether one of the answer and the term may be the other's abbreviation or formula. */
function mayStandFor(own: Word[], content: Word[], term: Term, context: Context): boolean {
  if (isShort(own) === isShort(term.words) || context.wantsAbbreviation) return false;
  const short = isShort(own) ? own[0] : term.words[0];
  const long = isShort(own) ? term.words : content;
  if (long.every(({ text }) => text.length <= 3)) return false;
  const initials = initialsOf(long);
  if (initials.length === short.key.length ? initials === short.key : initials[0] === short.key[0]) return true;
  const isProperName = context.wantsPerson || term.words.filter(({ text }) => /^\p{Lu}\p{Ll}/u.test(text)).length > 1;
  return isFormula(short.text) && /[a-z\d]|^.$/.test(short.text) && !isProperName;
}

/** Why words that are not the term may still be right, if they may. */
export function doubtAbout(words: Word[], term: Term, context: Context): string | null {
  const answer = quoted(textOf(words));
  const wanted = quoted(term.text);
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

  if (term.date !== null && !isDate(words) && numerals.length > 1) return `${answer} may be the date ${wanted}.`;
  const mayBeCentury = /\bcentury\b/i.test(term.text) && /00s$/.test(words[0].key);
  const isFigure = termNumerals.length === 0 && content.every(({ key }) => !/\p{L}/u.test(key));
  // William I is William the Conqueror.
  const isRenumbered = context.wantsPerson && shared.length > 0 && numerals.length !== termNumerals.length;
  if (mayBeCentury || isFigure || (isRenumbered && shared.length < content.length))
    return `${answer} may be another way to give ${wanted}.`;
  if (termNumerals.length > 0 && numerals.some((numeral) => !isIn(numeral, termNumerals))) return null;
  if (term.words.some((word) => isRaiser(word) && !isIn(word, words) && !context.asked.has(word.key))) return null;
  const run = runOf(words);
  const isEnd = term.words.some(
    (_, cut) => run === runOf(term.words.slice(0, cut)) || run === runOf(term.words.slice(cut)),
  );
  if (shared.length === content.length || isEnd) {
    const isWhole = term.words.every((word) => isIn(word, words));
    return isWhole ? `Has the words of ${wanted} in another order.` : `${answer} is only part of ${wanted}.`;
  }
  if (context.wantsExample) return `${answer} is not among the references, but may be another example.`;
  if (context.wantsWordForm) return null;
  if (content.length > term.words.length + 2) return `Does not name ${wanted}, but may describe it.`;
  if (shared.length > 0 && words.length !== term.words.length) return `${answer} may be another name for ${wanted}.`;

  if (mayStandFor(own, content, term, context)) return `${answer} may stand for ${wanted}.`;
  const isEnglishTerm = context.isEnglish && !context.isAboutLanguage && !isShort(term.words);
  const mayBeTranslated = isEnglishTerm && !context.wantsPerson && shared.length === 0;
  if (mayBeTranslated && own.some((word) => !isShortForm(word.text) && isUnknown(word)))
    return `${answer} is not a word that Tracemark knows. It may be ${wanted} in another language.`;
  return null;
}
