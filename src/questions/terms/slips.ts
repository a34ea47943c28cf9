// Whether a word is a slip for a term, and could be a slip for no other word.
import { soundOf as spellBySound } from '../../text/english-words';
import { editsBetween, isSwap, neighboursOf } from './edits';
import { remembered } from './remembered';
import { differInNumber, hasOtherAffix, inAmerican } from './word-forms';
import { isListed } from './words';

/** Longer runs of letters are no words, but a strand of DNA or a held key. */
export const LONGEST_WORD = 30;

export const soundOf = remembered((word) => spellBySound(word).replace(/(?<=..[^aeiou])(?:le|el|al)$/, 'l'));

/** Its consonants, and the places of its vowels, which are what spellers are least sure of. */
const outlineOf = remembered((word) =>
  soundOf(word)
    .replace(/(?<=[^aeiou])e$/, '')
    .replace(/(?<=.)h/g, '')
    .replace(/z/g, 's')
    .replace(/(?<=.)[aeiouy]+/g, 'a'),
);

export const soundAlike = (a: string, b: string): boolean => outlineOf(a) === outlineOf(b);

/** How unlikely a slip it is: 0 for the same sound or two letters swapped, and then more for each edit. */
function costOf(word: string, meant: string): number {
  if (soundOf(word) === soundOf(meant) || isSwap(word, meant)) return 0;
  const edits = Math.min(editsBetween(word, meant), editsBetween(soundOf(word), soundOf(meant)));
  if (soundAlike(word, meant)) return edits;
  // One consonant for another is how terms differ, as "lysosome" and "liposome" do.
  return edits + (soundOf(word).length === soundOf(meant).length && word.length === meant.length ? 1.5 : 0.5);
}

function mostCostFor(term: string): number {
  if (term.length < 5) return 0;
  if (term.length < 6) return 1;
  if (term.length < 8) return 1.5;
  return term.length < 11 ? 2 : 3;
}

/** `word` is in no list. `rivals` are the other terms that it might stand for, such as the question's own words. */
export function isSlipFor(word: string, term: string, rivals: Iterable<string>): boolean {
  if (term.length < 4 || !/^[a-z]+$/.test(word + term)) return false;
  // A short word that is not listed may be of another language, and a strand of DNA has no spelling.
  if (!isListed(term) && (term.length < 6 || /^[acgtu]+$|^[mdclxvi]+$/.test(term))) return false;
  const cost = costOf(word, term);
  // The lists lack the neighbours of a term that they lack, so less is allowed.
  const most = isListed(term) ? mostCostFor(term) : Math.min(mostCostFor(term), term.length < 8 ? 0 : 1.5);
  if (cost > most || soundOf(word)[0] !== soundOf(term)[0] || hasOtherAffix(word, term)) return false;
  const isTerm = (other: string): boolean => inAmerican(other) === inAmerican(term) || differInNumber(other, term);
  return ![...neighboursOf(word), ...rivals].some(
    (other) => Math.abs(other.length - word.length) <= 3 && costOf(word, other) <= cost && !isTerm(other),
  );
}
