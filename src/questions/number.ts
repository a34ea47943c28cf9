// A number, with its unit if it has one.
import { z } from 'zod';
import { setting } from '../common/settings';
import { asksForPhrase, asksForTranslation, asksForWordForm } from './asking';
import { demandsOf } from './maths/demands';
import { plainNotation } from './maths/notation';
import { isAboutMagnification, readReference } from './maths/number-reference';
import { numberRule } from './maths/number-rule';
import type { Quantity } from './maths/quantity';
import { looksLike, ruleOnEach } from './maths/shared-rules';
import { isPlainlyWorded } from './maths/surrounding-words';
import { MONTH } from './terms/same-term';
import type { KindDefinition } from './types';

const schema = z.strictObject({
  name: z.literal('number'),
  tolerance: setting(
    z.number().min(0).max(100),
    0,
    'Tolerance (%)',
    'How far an answer may be from the reference. At 0, it may differ only by sensible rounding.',
  ),
  unitCredit: setting(
    z.number().min(0).max(1),
    0,
    'Credit without the unit',
    'The share that the right number earns if its unit is missing or wrong.',
  ),
});

/** Texts that start with a number and are something else. */
const NOT_NUMBERS = [
  // Dates, spans of years, decades and ordinals
  MONTH,
  /\d+([-/.])\d+\1\d+(?![\d.]*\))|\b[12]\d{3} ?(?:-|to) ?\d{2,4}$|\b\d{3}0'?s\b|\d(?:st|nd|rd|th)\b/i,
  // Times of day, codes with leading zeros, names of chemicals, and electron shells
  /\d ?[ap]\.?m\b|\d:\d\d ?[ap]m|\b0\d:|:0\d\b|^0\d+$|\d-\p{L}{3}|^\d[spd]\^?\d+ \d[spd]|^2,8(?:,\d+)+$/iu,
  // Sentences that go on from their number
  /\b(?:because|since|which|when|if|but|not|than)\b/i,
];

const ALGEBRA =
  /\b(?:simplify|expand|factori[sz]e|differentiate|integrate|an expression|in terms of (?!π|pi)|nth term)/i;

function isNumber(typed: string, question: string): boolean {
  const reference = readReference(typed, question);
  if (!reference) return false;
  const text = plainNotation(typed);
  if (NOT_NUMBERS.some((pattern) => pattern.test(text))) return false;
  if (reference.type === 'ratio')
    return reference.names.length === 0 ? !/\btime\b|clock/i.test(question) : /\bratio/i.test(question);
  // Every clause must have its number, or the reference says more than the rule would check.
  if ((text.match(/\p{L}{3,}/gu) ?? []).length > 6 * reference.solutions.length) return false;
  if (/(?:[,;]|\band\b|\bor\b|\bso\b|\. )[^\d]*\p{L}{3}[^\d]*$/iu.test(text) && /\d/.test(text)) return false;
  const isSpeltOut = !/\d/.test(text);
  const wantsPhrase = asksForPhrase(question.replace(/\bhow (?:many|much)\b/gi, ''));
  const wantsWords = text === 'pi' || wantsPhrase || asksForTranslation(question) || asksForWordForm(question);
  if (isSpeltOut && wantsWords) return false;
  // "Two atria and two ventricles" is a phrase.
  if (reference.solutions.filter(({ quantity }) => quantity.after.length > 0).length > 1) return false;
  return reference.solutions.every(({ quantity, label }) => {
    const isLine = /^[xy]$/.test(label ?? '') && /\bequation of\b/i.test(question);
    // "Seven Years War" is a name.
    const isName = quantity.after.length > 0 && /\S \p{Lu}\p{Ll}{2}/u.test(text);
    return isPlainlyWorded(quantity) && !isLine && !isName && !endsInVariable(text, quantity, question);
  });
}

/** The letters of "2x" are no unit, and nor is the m of "3m" if the question uses it as a variable. */
function endsInVariable(text: string, quantity: Quantity, question: string): boolean {
  const letters = /\d(\p{L}{1,3})(?:\^\d)?$/u.exec(text)?.[1];
  if (!letters || letters === 'π' || letters === 'pi' || (letters === 'x' && isAboutMagnification(question)))
    return false;
  const standsAlone = new RegExp(
    `(?<![\\p{L}'/°]|\\d ?|\\b(?:in|to|into|many) )${letters}(?![\\p{L}/]| ?= ?\\d)`,
    'u',
  ).test(question);
  return quantity.after.length > 0 || standsAlone || ALGEBRA.test(question);
}

export const number: KindDefinition<typeof schema> = {
  title: 'Number',
  schema,
  recognises: (evidence) => looksLike(evidence, isNumber),
  ruleFor({ text, references }, settings) {
    const demands = demandsOf(text);
    return ruleOnEach(references, 'a number', (typed) => {
      const reference = readReference(typed, demands.text);
      return reference && numberRule(reference, typed, demands, settings);
    });
  },
};
