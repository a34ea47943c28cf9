// Rules on an answer against all the terms that a question accepts.
import { stemOf } from '../../text/stem';
import { bestOf, forTeacher, quoted, right, wrong } from '../rulings';
import type { Rule, Ruling } from '../types';
import { alternativesOf } from './alternatives';
import type { Context } from './context';
import { judgeTerm } from './judge-term';
import { isNoAnswer, withoutLeadIn } from './lead-in';
import { namesFor } from './other-names';
import { likenessOf, type Term, termOf } from './same-term';
import { hasSigns, judgeSigns } from './signs';
import { isShortForm } from './symbols';
import { unpunctuated, withoutArticles, type Word, wordsIn } from './words';

const MOST_TERMS = 60;
const MOST_PARTS = 6;
const HEDGE = /,? or |(?<=\p{L}{2}) ?\/ ?(?=\p{L}{2})/iu;
const ASIDE = /, | ?[();] ?| and | - /;
const CONTRAST = /,? \(?(?:and |but )?not (?=\S)/i;

/** "By diffusion" also accepts "diffusion", and "to eat" accepts "eat". In a gap, the small word may be the point. */
function withoutPreposition(text: string, { isAboutLanguage, gap, wantsWordForm }: Context): string[] {
  if (gap || wantsWordForm) return [];
  return (isAboutLanguage ? /^to (.+)/i : /^(?:by|in|at|through) (.+)/i).exec(text)?.slice(1) ?? [];
}

function termsOf(references: readonly string[], context: Context): { terms: Term[]; otherNames: Term[] } {
  const alternatives = references
    .flatMap(alternativesOf)
    .flatMap((text) => [text, ...withoutPreposition(text, context)]);
  const texts = [...new Set(alternatives)].slice(0, MOST_TERMS);
  const others = context.isAboutLanguage ? [] : [...new Set(texts.flatMap(namesFor))];
  return {
    terms: texts.map((text) => termOf(text, context)),
    otherNames: others
      .filter((text) => !texts.includes(text))
      .map((text) => termOf(text, context))
      .filter(({ isInQuestion }) => !isInQuestion),
  };
}

export function termRule(references: readonly string[], context: Context): Rule {
  const { terms, otherNames } = termsOf(references, context);
  const reference = quoted(references[0]);
  const asWritten = new Set(references.map(unpunctuated));
  const mayHaveLeadIn = context.gap !== null || terms.some(({ text }) => withoutLeadIn(text) !== text);
  const hasListedNames = !context.wantsExample && terms.every(({ text }) => namesFor(text).length > 0);

  function judgeAgainst(answer: string, words: Word[], term: Term): Ruling | null {
    if (hasSigns(term.text)) return judgeSigns(answer, term.text);
    const ruling = judgeTerm(words, term, context);
    // Apostrophes, articles and hyphens are no part of the words, but a question on grammar may be about them.
    const isInexact = context.wantsWordForm && !` ${answer.toLowerCase()} `.includes(` ${term.text.toLowerCase()} `);
    return ruling?.share === 1 && isInexact ? forTeacher(`It is not written as ${quoted(term.text)} is.`) : ruling;
  }

  const isAmongTerms = ([word]: Word[]): boolean =>
    terms.some((term) => term.words.some(({ key }) => key.includes(word.key)));

  function judge(answer: string): Ruling {
    const words = withoutArticles(wordsIn(answer));
    const otherwise = wrong(`${quoted(answer)} is not ${reference}.`);
    const ruling = bestOf([...terms.flatMap((term) => judgeAgainst(answer, words, term) ?? []), otherwise]);
    if (ruling.share === 1) return ruling;
    const likenesses = otherNames.map((name) => likenessOf(words, name, context));
    if (likenesses.includes('same') || likenesses.includes('slip')) {
      const reason = `${quoted(answer)} is another name for ${reference}`;
      return context.wantsCertainName
        ? forTeacher(`${reason}, but may not be the one asked for.`)
        : right(`${reason}.`);
    }
    const isPartOfName = otherNames.some(
      (name) => name.text.length > 2 && answer.toLowerCase().includes(name.text.toLowerCase()),
    );
    if (isPartOfName || likenesses.some((likeness) => likeness !== 'other' && likeness !== 'recased'))
      return ruling.share === null ? ruling : forTeacher(`${quoted(answer)} may be another name for ${reference}.`);
    // A short form might stand for anything, but O2 is known to be oxygen.
    const isOtherThing = hasListedNames && isShortForm(answer) && namesFor(answer).length > 0 && !isAmongTerms(words);
    return isOtherThing ? otherwise : ruling;
  }

  const repeatsQuestion = (text: string): boolean =>
    !context.offersChoice && wordsIn(text).every(({ key }) => context.asked.has(stemOf(key)));

  /** An answer that names several things, of which one is right. */
  function judgeParts(answer: string): Ruling | null {
    const partsBy = (separator: RegExp): string[] => {
      const parts = answer.split(separator).filter(Boolean);
      return parts.length > 1 && parts.length <= MOST_PARTS ? parts : [];
    };
    const [claim, denied, ...more] = partsBy(CONTRAST).map(judge);
    if (claim?.share === 1 && denied.share === 0 && more.length === 0) return claim;
    if (claim?.share === 0 && denied.share === 1) return wrong(`Says that it is not ${reference}.`);

    const offered = partsBy(HEDGE).map(judge);
    if (offered.length > 0 && offered.every(({ share }) => share === 1)) return offered[0];
    if ([0, 1].every((wanted) => offered.some(({ share }) => share === wanted)))
      return wrong('Offers more than one answer.');

    const [first, ...asides] = partsBy(ASIDE);
    const addsNothing = (aside: string): boolean =>
      judge(aside).share === 1 || (!/ and /.test(answer) && repeatsQuestion(aside));
    const ruling = first && asides.every(addsNothing) ? judge(first) : null;
    return ruling?.share === 1 ? ruling : null;
  }

  return (written) => {
    const whole = unpunctuated(written);
    if (asWritten.has(whole)) return right(`Matches ${quoted(whole)}.`);
    const answer = unpunctuated(withoutLeadIn(whole));
    const ruling = judge(answer);
    if (ruling.share === 1) return ruling;
    // A term may itself begin as a lead-in does: "It's a Wonderful Life".
    const onWhole = answer !== whole && mayHaveLeadIn ? judge(whole) : ruling;
    if (onWhole.share === 1) return onWhole;
    if (isNoAnswer(whole)) return wrong('Gives no answer.');
    return ruling.share === null ? (judgeParts(answer) ?? ruling) : ruling;
  };
}
