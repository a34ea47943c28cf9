// Names need a split of their own, apart from text/tokens.ts: a login such as "ann2" is one word, and a change of
// script ends a word.
import { foldWord } from './lexicon';

/** A word of a text, with what its neighbours and its case say of it. */
export interface Word {
  written: string;
  /** Without case or accents. */
  key: string;
  start: number;
  end: number;
  /** What stands between the word before and this one. */
  gap: string;
  /** Whether it starts with a capital and goes on in lower case. */
  isCapitalised: boolean;
  opensSentence: boolean;
  /** Whether punctuation, or the start of the text, parts it from the word before. */
  opensClause: boolean;
}

/** Scripts that put no space around a name. A change to or from one of them ends a word. */
const UNSPACED_SCRIPTS = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
export const UNSPACED = new RegExp(`[${UNSPACED_SCRIPTS}]`, 'u');
const WORD = new RegExp(String.raw`(?:(?![${UNSPACED_SCRIPTS}])[\p{L}\p{M}\p{N}])+|[${UNSPACED_SCRIPTS}\p{M}]+`, 'gu');

export const isApostrophe = (gap: string | undefined): boolean => /^['’`´]$/.test(gap ?? '');

export function wordsIn(text: string): Word[] {
  let lastEnd = 0;
  return [...text.matchAll(WORD)].map(({ 0: written, index: start }, place) => {
    const gap = text.slice(lastEnd, start);
    lastEnd = start + written.length;
    return {
      written,
      key: foldWord(written),
      start,
      end: lastEnd,
      gap,
      isCapitalised: /^\p{Lu}\p{M}*\p{Ll}/u.test(written),
      opensSentence: place === 0 || /[.!?:\n•"“]/.test(gap),
      opensClause: place === 0 || !(/^[^\S\n]+$|^-$/.test(gap) || isApostrophe(gap)),
    };
  });
}
