// Rules on an answer against all the terms that a question accepts.
import { bestOf, forTeacher, quoted, right, wrong } from '../rulings';
import type { Rule, Ruling } from '../types';
import { alternativesOf } from './alternatives';
import type { Context } from './context';
import { judgeTerm } from './judge-term';
import { isNoAnswer, withoutLeadIn } from './lead-in';
import { termOf } from './same-term';
import { unpunctuated, withoutArticles, wordsIn } from './words';

const MOST_TERMS = 60;
const HEDGE = /,? or |(?<=\p{L}{3}) ?\/ ?(?=\p{L}{3})/iu;
const ASIDE = /, | ?[();] ?| and | - /;
const CONTRAST = /,? \(?(?:and |but )?not (?=\S)/i;

/** Code, in which each sign counts: "==", "len()", "<p>", "a[0]". */
const hasSigns = (text: string): boolean => !/[\p{L}\d]/u.test(text) || /[<>=[\]{}_]|\(\)|^[.#:!$@-]|[;:]$/.test(text);

function judgeSigns(answer: string, term: string): Ruling | null {
  const [given, wanted] = [answer, term].map((text) => text.replaceAll(' ', '').replaceAll('"', "'"));
  if (given === wanted || `${given}()` === wanted) return right(`Matches ${quoted(term)}.`);
  const [letters, wantedLetters] = [given, wanted].map((text) => text.toLowerCase().replace(/[^\p{L}\d]/gu, ''));
  const isClose = wantedLetters ? letters === wantedLetters || given.includes(wanted) : letters !== '';
  return isClose ? forTeacher(`${quoted(answer)} is not written as ${quoted(term)} is.`) : null;
}

export function termRule(references: readonly string[], context: Context): Rule {
  const texts = [...new Set(references.flatMap(alternativesOf))].slice(0, MOST_TERMS);
  const terms = texts.map((text) => termOf(text, context));
  const otherwise = (answer: string): Ruling => wrong(`${quoted(answer)} is not ${quoted(references[0])}.`);

  function judge(answer: string): Ruling {
    const words = withoutArticles(wordsIn(answer));
    const rulings = terms.flatMap(
      (term) => (hasSigns(term.text) ? judgeSigns(answer, term.text) : judgeTerm(words, term, context)) ?? [],
    );
    return bestOf([...rulings, otherwise(answer)]);
  }

  /** An answer that names several things, of which one is right. */
  function judgeParts(answer: string): Ruling | null {
    const partsBy = (separator: RegExp): Ruling[] => answer.split(separator).filter(Boolean).slice(0, 8).map(judge);
    const [claim, ...denied] = partsBy(CONTRAST);
    if (denied.length === 1 && denied[0].share === 0 && claim.share === 1) return claim;
    if (denied.length === 1 && denied[0].share === 1 && claim.share === 0)
      return wrong(`Says that it is not ${quoted(references[0])}.`);
    for (const separator of [HEDGE, ASIDE]) {
      const parts = partsBy(separator);
      if (parts.length > 1 && parts.every(({ share }) => share === 1)) return parts[0];
      if (separator === HEDGE && parts.some(({ share }) => share === 1) && parts.some(({ share }) => share === 0))
        return wrong('Offers more than one answer.');
    }
    return null;
  }

  return (written) => {
    const whole = unpunctuated(written);
    const asWritten = judge(whole);
    if (asWritten.share === 1) return asWritten;
    if (isNoAnswer(whole)) return wrong('Gives no answer.');
    const answer = unpunctuated(withoutLeadIn(whole));
    const ruling = answer === whole ? asWritten : judge(answer);
    return ruling.share === null ? (judgeParts(answer) ?? ruling) : ruling;
  };
}
