// Code and formulas in which each sign counts: "==", "len()", "<p>", "O(n log n)", "Ca(OH)2", "SO4^2-".
import { forTeacher, quoted, right } from '../rulings';
import type { Ruling } from '../types';

const CODE = /[<>=[\]{}_^]|^[.#:!$@-]|[;:]$|[\p{L}\d]\((?![IVX]+\))|\)\d/u;
const ION = /^(?:[A-Z][a-z]?\d*)+ ?\d?[+-]$/;

export const hasSigns = (text: string): boolean => !/[\p{L}\d]/u.test(text) || CODE.test(text) || ION.test(text);

const plain = (text: string): string => text.replace(/ |(?<=.)\^(?=.)/g, '').replaceAll('"', "'");
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** Null if the answer is plainly something else. */
export function judgeSigns(answer: string, term: string): Ruling | null {
  const given = plain(answer.replace(/^(?:the|an?) (?=\S)| (?:tag|operator|function|method|sign|symbol|ion)$/gi, ''));
  const wanted = plain(term);
  if (plain(answer) === wanted || given === wanted || `${given}()` === wanted) return right(`Matches ${quoted(term)}.`);
  const letters = lettersOf(given);
  const wantedLetters = lettersOf(wanted);
  const isPart = letters.length > 1 && wantedLetters.endsWith(letters);
  const holdsTerm = given.includes(wanted.replace(/(?<=\()\)$/, ''));
  const isClose = wantedLetters ? isPart || holdsTerm || letters === wantedLetters : letters !== '';
  return isClose ? forTeacher(`${quoted(answer)} is not written as ${quoted(term)} is.`) : null;
}
