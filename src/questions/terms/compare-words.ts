// One word of an answer against one word of a term.

import { lexicon } from '../../text/word-lists';
import type { Context } from './context';
import { editsBetween } from './edits';
import { type Likeness, LIKENESSES } from './likeness';
import { isSlipFor, LONGEST_WORD, soundAlike, soundOf } from './slips';
import { atomsOf, isFormula, isGenotype, isShortForm, withDominantFirst } from './symbols';
import { differInAffix, differInNumber, inAmerican, shareRoot } from './word-forms';
import { isListed, isNumeral, type Word } from './words';

function compareCase(word: string, term: string, context: Context): Likeness {
  const { wantsSymbol, isCode, isAboutGenes, isAboutHex } = context;
  if (word === term || isAboutHex) return 'same';
  if (isGenotype(term)) {
    if (withDominantFirst(word) === withDominantFirst(term)) return 'same';
    return isAboutGenes || /[A-Z][a-z]/.test(term) ? 'recased' : 'capitals';
  }
  const isChemical = isFormula(term) && (wantsSymbol || /[a-z]|[A-Z]\d*[A-Z].*\d|\d[A-Z]|^[CN]O$/.test(term));
  if (isChemical || (wantsSymbol && term.length <= 2))
    // Small letters throughout may be haste, where any other mixture is a claim.
    return word === word.toLowerCase() ? 'capitals' : 'recased';
  return isCode && /\p{Ll}/u.test(term) && word.slice(1) !== term.slice(1) ? 'capitals' : 'same';
}

function compareAccents(word: Word, term: Word, context: Context): Likeness {
  if (isNumeral(term) || Math.abs(word.text.length - term.text.length) > 1 || !/\p{L}/u.test(term.text)) return 'same';
  if (word.text.toLowerCase() === term.text.toLowerCase()) return compareCase(word.text, term.text, context);
  if (/^[ -~]*$/.test(word.text + term.text)) return 'same';
  const isNameOrEnglish = /^\p{Lu}/u.test(term.text) || isListed(term.key);
  return context.isAboutLanguage || !context.isEnglish || !isNameOrEnglish ? 'accents' : 'same';
}

/** "CPUs" but not "https", and "seconds", whose singular has the key of a numeral. */
const addsS = ({ text: plural }: Word, { text }: Word): boolean =>
  (/[A-Z]{2}s$/.test(plural) || /^seconds$/i.test(plural)) && plural.toLowerCase() === `${text.toLowerCase()}s`;

function isNear(word: string, term: string): boolean {
  const most = Math.max(term.length > 3 ? 1 : 0, Math.floor(term.length * 0.35));
  return (Math.abs(word.length - term.length) <= most && editsBetween(word, term) <= most) || soundAlike(word, term);
}

function compareFormulas(word: string, term: string): Likeness {
  const hasZeroForO = word.toUpperCase().replaceAll('0', 'O') === term.toUpperCase().replaceAll('0', 'O');
  return hasZeroForO || (isFormula(word) && isFormula(term) && atomsOf(word) === atomsOf(term)) ? 'near' : 'other';
}

/** In a language quiz, or in a language whose words are not listed, no slip can be told from another word. */
function compareStrictly(word: string, term: string, { wantsWordForm }: Context): Likeness {
  if (wantsWordForm) return 'other';
  return term.length > 3 && isNear(word, term) ? 'near' : 'other';
}

/** As "sunlight" is of "light". */
const isCompoundOf = (word: string, part: string): boolean =>
  part.length > 3 &&
  word.length > part.length + 2 &&
  word.endsWith(part) &&
  lexicon().common.has(word.slice(0, -part.length));

/** A real word is taken to be meant, unless it is an obscure one that sounds just like an everyday term: "coper". */
function compareListed(word: string, term: string): Likeness {
  const { common, properNouns } = lexicon();
  const isObscure = !common.has(word) && !properNouns.has(word);
  if (soundOf(word) === soundOf(term)) return isObscure && common.has(term) ? 'slip' : 'near';
  const mayBeMeant =
    (isObscure || word.startsWith(term.slice(0, 4))) && soundAlike(word, term) && editsBetween(word, term) <= 2;
  const isRelated = shareRoot(word, term) || isCompoundOf(word, term) || isCompoundOf(term, word);
  return mayBeMeant || isRelated || (isObscure && term.startsWith(word)) ? 'near' : 'other';
}

function compareUnlisted(word: string, { text, key: term }: Word, { otherTerms }: Context): Likeness {
  if (!isNear(word, term)) return word.length > 2 && term.startsWith(word) ? 'near' : 'other';
  const isName = /^\p{Lu}/u.test(text) && term.length < 7 && lexicon().givenNames.has(word);
  const isOtherName = isName && soundOf(word) !== soundOf(term);
  return !isOtherName && isSlipFor(word, term, otherTerms) ? 'slip' : 'near';
}

function compareAfresh(word: Word, term: Word, context: Context): Likeness {
  const spelt = word.text.toLowerCase();
  const termSpelt = term.text.toLowerCase();
  if (word.key === term.key || spelt === termSpelt) return compareAccents(word, term, context);
  if (!context.isAboutLanguage && (addsS(word, term) || addsS(term, word))) return 'same';
  const given = word.key;
  const wanted = term.key;
  if (Math.max(given.length, wanted.length) > LONGEST_WORD) return 'other';
  if (isNumeral(word) && isNumeral(term)) return Number(given) === Number(wanted) ? 'near' : 'other';
  // "13" may be "treize".
  if (context.isAboutLanguage && isNumeral(word) && /^\d/.test(word.text)) return 'near';
  if (context.isAboutHex && given === `0x${wanted}`) return 'same';
  if (/\d/.test(given + wanted) || isFormula(term.text)) return compareFormulas(word.text, term.text);
  if (wanted.length < 3) return 'other';
  if (inAmerican(given) === inAmerican(wanted)) return context.wantsWordForm ? 'near' : 'same';
  if (context.isAboutLanguage) return compareStrictly(given, wanted, context);
  if (isShortForm(term.text) && (wanted.length < 5 || !lexicon().common.has(wanted)))
    return /^\p{Ll}/u.test(term.text) && wanted.endsWith(given) ? 'near' : 'other';
  if (!context.isEnglish) return differInAffix(given, wanted) ? 'other' : compareStrictly(given, wanted, context);
  if (differInNumber(inAmerican(given), inAmerican(wanted))) {
    // "William" is not "Williams".
    const { givenNames, common } = lexicon();
    const isName = /^\p{Lu}/u.test(term.text) && [given, wanted].some((key) => givenNames.has(key) && !common.has(key));
    // In a gap, "go" is not "goes".
    const mayBeVerb =
      Math.min(given.length, wanted.length) < 8 && (context.gap !== null || !(isListed(given) || isListed(wanted)));
    return isName || (mayBeVerb && /s$/.test(given.length > wanted.length ? given : wanted)) ? 'near' : 'same';
  }
  const isOtherTerm = differInAffix(inAmerican(given), inAmerican(wanted)) && soundOf(given) !== soundOf(wanted);
  if (isOtherTerm || context.otherTerms.has(given)) return 'other';
  if (wanted.endsWith('ion') && given === `${wanted.slice(0, -3)}ing`) return 'same';
  const likeness = isListed(given) ? compareListed(given, wanted) : compareUnlisted(given, term, context);
  return likeness === 'slip' && !context.allowSlips ? 'other' : likeness;
}

export function compareWords(word: Word, term: Word, context: Context): Likeness {
  if (word.text === term.text) return 'same';
  let known = context.compared.get(term);
  if (!known) context.compared.set(term, (known = new Map<string, Likeness>()));
  // The same letters may be a numeral in one place and a word in another.
  const spelling = isNumeral(word) ? `${word.text} ${word.key}` : word.text;
  let likeness = known.get(spelling);
  if (!likeness) known.set(spelling, (likeness = compareAfresh(word, term, context)));
  return likeness;
}

/** The worst likeness of words that are compared place by place. */
export function compareInOrder(words: readonly Word[], term: readonly Word[], context: Context): Likeness {
  if (words.length !== term.length) return 'other';
  let worst = 0;
  for (let place = 0; place < term.length && LIKENESSES[worst] !== 'other'; place++)
    worst = Math.max(worst, LIKENESSES.indexOf(compareWords(words[place], term[place], context)));
  return LIKENESSES[worst];
}
