// A number, with its unit if it has one.
import { z } from 'zod';
import { setting } from '../common/settings';
import { asksForWriting, demandsOf, questionText } from './maths/demands';
import { plainNotation } from './maths/notation';
import { readReference } from './maths/number-reference';
import { numberRule } from './maths/number-rule';
import { ruleOnEach } from './maths/rulings';
import { isPlainlyWorded } from './maths/surrounding-words';
import type { KindDefinition, KindEvidence } from './types';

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

const MONTH =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sep|oct|nov|dec)(?:t|tember|ober|ember)?';

/** Texts that start with a number and are something else. */
const NOT_NUMBERS = [
  // Dates, spans of years, decades and ordinals
  new RegExp(`\\b(?:${MONTH})\\b`, 'i'),
  /\d+([-/.])\d+\1\d+(?![\d.]*\))|\b[12]\d{3} ?(?:-|to) ?\d{2,4}$|\b\d{3}0'?s\b|\d(?:st|nd|rd|th)\b/i,
  // Times of day, codes with leading zeros, names of chemicals, and electron shells
  /\d ?[ap]\.?m\b(?<! pm)|\d:\d\d ?[ap]m|\b0\d:|:0\d\b|^0\d+$|\d-\p{L}{3}|^\d[spd]\^?\d+ \d[spd]|^2,8(?:,\d+)+$/iu,
  // Sentences that go on from their number
  /\b(?:because|since|which|when|if|but|not|than)\b/i,
];

function isNumber(typed: string, question: string): boolean {
  const reference = readReference(typed, question);
  if (!reference) return false;
  const text = plainNotation(typed);
  if (NOT_NUMBERS.some((pattern) => pattern.test(text))) return false;
  if (reference.type === 'ratio') return !/\btime\b|clock/i.test(question);
  // Every clause must have its number, or the reference says more than the rule would check.
  if ((text.match(/\p{L}{3,}/gu) ?? []).length > 6 * reference.solutions.length) return false;
  if (/(?:[,;]|\band\b|\bor\b|\bso\b|\. )[^\d]*\p{L}{3}[^\d]*$/iu.test(text) && /\d/.test(text)) return false;
  // In "3m" and "2s" a letter that the question uses as an unknown is no unit.
  const isAlgebra =
    /\b(?:simplify|expand|factori[sz]e|differentiate|integrate|expression|in terms of (?!π|pi)|nth term|equation of)/i.test(
      question,
    );
  return reference.solutions.every(({ quantity, label }) => {
    const isLine = label !== null && /\bequation of\b/i.test(question);
    const hasLetters = quantity.unitText.replace(/[%°£$€]/, '') !== '' || quantity.after.length > 0;
    const isTerm = /\d\p{L}{1,3}$/u.test(text) && quantity.after.length > 0;
    return isPlainlyWorded(quantity) && !isLine && !isTerm && !(isAlgebra && hasLetters);
  });
}

function recognises({ text, references }: KindEvidence): boolean {
  const question = questionText(text);
  return references.length > 0 && !asksForWriting(question) && isNumber(references[0], question);
}

export const number: KindDefinition<typeof schema> = {
  title: 'Number',
  schema,
  recognises,
  ruleFor({ text, references }, settings) {
    const demands = demandsOf(text);
    return ruleOnEach(references, 'a number', (typed) => {
      const reference = readReference(typed, demands.text);
      return reference && numberRule(reference, typed, demands, settings);
    });
  },
};
