// One word of an answer against one word of a term.
import { lexicon } from '../../text/word-lists';
import type { Context } from './context';
import { editsBetween, isSlipFor, LONGEST_WORD, soundAlike } from './slips';
import { atomsOf, isFormula, isGenotype, withDominantFirst } from './symbols';
import { differInAffix, differInNumber, inAmerican, shareRoot } from './word-forms';
import { isListed, isNumeral, type Word } from './words';

/** From the best to the worst. `accents`, `capitals` and `near` are for the teacher. `recased` is another symbol. */
export const LIKENESSES = ['same', 'slip', 'accents', 'capitals', 'near', 'recased', 'other'] as const;
export type Likeness = (typeof LIKENESSES)[number];

function compareCase(word: string, term: string, { wantsSymbol, isCode }: Context): Likeness {
  if (word === term) return 'same';
  const isRoman = /^(?:II|XX|XXX|III)$/.test(term) && !wantsSymbol;
  if (isGenotype(term) && !isRoman) return withDominantFirst(word) === withDominantFirst(term) ? 'same' : 'recased';
  const isChemical = isFormula(term) && (wantsSymbol || /[a-z\d]/.test(term) || /^(?:CO|NO)$/.test(term));
  if (isChemical || (wantsSymbol && term.length <= 2))
    // Small letters throughout may be haste, where any other mixture is a claim.
    return word === word.toLowerCase() ? 'capitals' : 'recased';
  return isCode && /\p{Ll}/u.test(term) && word.slice(1) !== term.slice(1) ? 'capitals' : 'same';
}

function compareAccents(word: Word, term: Word, context: Context): Likeness {
  if (isNumeral(term) || word.text.length < term.text.length - 1) return 'same';
  if (word.text.toLowerCase() === term.text.toLowerCase()) return compareCase(word.text, term.text, context);
  if (/^[ -~]*$/.test(word.text + term.text)) return 'same';
  const isNameOrEnglish = /^\p{Lu}/u.test(term.text) || isListed(term.key);
  return context.isAboutLanguage || !context.isEnglish || !isNameOrEnglish ? 'accents' : 'same';
}

function isNear(word: string, term: string): boolean {
  const edits = editsBetween(word, term);
  return edits <= Math.max(term.length > 3 ? 1 : 0, Math.floor(term.length * 0.35)) || soundAlike(word, term);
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

export function compareWords(word: Word, term: Word, context: Context): Likeness {
  if (word.key === term.key) return compareAccents(word, term, context);
  const [given, wanted] = [word.key, term.key];
  if (Math.max(given.length, wanted.length) > LONGEST_WORD) return 'other';
  if (/\d/.test(given + wanted) || isFormula(term.text)) return compareFormulas(word.text, term.text);
  if (wanted.length < 3) return 'other';
  if (inAmerican(given) === inAmerican(wanted)) return context.wantsWordForm ? 'near' : 'same';
  if (context.isAboutLanguage || !context.isEnglish) return compareStrictly(given, wanted, context);
  if (/^\p{Lu}{3,5}$/u.test(term.text)) return given === `${wanted}s` ? 'same' : 'other';
  if (differInNumber(inAmerican(given), inAmerican(wanted))) {
    // "William" is not "Williams".
    const { givenNames, common } = lexicon();
    const isName = /^\p{Lu}/u.test(term.text) && [given, wanted].some((key) => givenNames.has(key) && !common.has(key));
    return isName ? 'near' : 'same';
  }
  if (differInAffix(given, wanted) || context.otherTerms.has(given)) return 'other';
  if (wanted.endsWith('ion') && given === `${wanted.slice(0, -3)}ing`) return 'same';
  if (isListed(given)) {
    const mayBeMeant = soundAlike(given, wanted) && editsBetween(given, wanted) <= 2;
    return mayBeMeant || shareRoot(given, wanted) ? 'near' : 'other';
  }
  if (!isNear(given, wanted)) return 'other';
  const isOtherName = /^\p{Lu}/u.test(term.text) && lexicon().givenNames.has(given) && wanted.length < 7;
  if (isOtherName || !isSlipFor(given, wanted, context.otherTerms)) return 'near';
  return context.allowSlips ? 'slip' : 'other';
}

/** The worst likeness of words that are compared place by place. */
export function compareInOrder(words: readonly Word[], term: readonly Word[], context: Context): Likeness {
  if (words.length !== term.length) return 'other';
  let worst = 0;
  for (let place = 0; place < term.length && LIKENESSES[worst] !== 'other'; place++)
    worst = Math.max(worst, LIKENESSES.indexOf(compareWords(words[place], term[place], context)));
  return LIKENESSES[worst];
}
