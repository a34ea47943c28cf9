// A number can have the right value and still not be what was asked for: a copy of the question, or a sum left undone.
import { forTeacher, wrong } from '../rulings';
import type { Ruling } from '../types';
import type { Demands, Form } from './demands';
import type { Quantity } from './quantity';

const HAS_FORM: Record<Form, (answer: Quantity, reference: Quantity) => boolean> = {
  'a mixed number': ({ form }) => form === 'mixed',
  'an improper fraction': ({ form }) => form === 'fraction',
  'a fraction': ({ form }) => form === 'fraction' || form === 'mixed',
  'a decimal': ({ form, unitText }) => form === 'decimal' && unitText !== '%',
  'a percentage': ({ units, value }, reference) => units.length > 0 || Math.abs(value) > Math.abs(reference.value) / 10,
  'standard form': ({ form, isSimplest }) => form === 'standard' && isSimplest,
  'an exact value': ({ step }) => step === 0,
};

const compact = (text: string): string => text.replace(/[ ()]/g, '').replaceAll('x', '*').replaceAll('sqrt', '√');

/** The factors of "2^2 x 3" as "2,2,3". Null if the text is no such product. */
function factorsIn(text: string): string | null {
  const factors = compact(text)
    .split('*')
    .map((factor) => /^(\d+)(?:\^(\d\d?))?$/.exec(factor));
  if (factors.includes(null)) return null;
  return factors
    .flatMap((factor) => Array<string>(Number(factor?.[2] ?? 1)).fill(factor?.[1] ?? ''))
    .sort()
    .join();
}

/** The checker takes an answer with the right value, and gives its fault if it has one. */
export function formChecker(
  demands: Demands,
  reference: Quantity,
  isPercent: boolean,
): (answer: Quantity) => Ruling | null {
  const { text, wantsSimplest } = demands;
  // A reference that lacks the form shows that the question's words meant something else.
  const hasForm = (form: Form): boolean => (form === 'a percentage' ? isPercent : HAS_FORM[form](reference, reference));
  const form = demands.form && hasForm(demands.form) ? demands.form : undefined;
  const question = /\b(?:which|\w+est|\w+er)\b[^.]*\bor\b|\bwhich\b/i.test(text) ? '' : text;
  const compactQuestion = compact(question);
  const numbersGiven = new Set(question.match(/\d+(?:\.\d+)?%?/g));
  const wantsProduct = reference.form === 'calculation' && /\bproduct|\bfactor/i.test(text);
  const wantsDenominator = !reference.isSimplest && /denominator|numerator|equivalent/i.test(text);

  return (answer) => {
    const written = compact(answer.text);
    if (written === compact(reference.text)) return null;
    if (wantsProduct) {
      if (factorsIn(answer.text) !== factorsIn(reference.text))
        return wrong(`It is not the product ${reference.text}.`);
      const lacksPowers =
        /\bind(?:ex|ices)|\bpowers/i.test(text) &&
        written.split('*').length > compact(reference.text).split('*').length;
      return lacksPowers ? wrong('The question asks for powers.') : null;
    }
    if (answer.form !== 'decimal' && compactQuestion.includes(written)) return wrong('It only repeats the question.');
    if (form && !HAS_FORM[form](answer, reference)) return wrong(`The question asks for ${form}.`);
    if (wantsSimplest && reference.isSimplest) {
      if (!answer.isSimplest) return wrong(`${answer.text} is not in its simplest form.`);
      if (answer.step > 0 && reference.step === 0)
        return forTeacher('It is a decimal, where the question says to simplify.');
    }
    const isInOtherForm = answer.form !== reference.form || (answer.unitText === '%') !== isPercent;
    if (isInOtherForm && numbersGiven.has(answer.shown)) return forTeacher('It may only repeat the question.');
    if (wantsDenominator) return forTeacher(`${answer.text} has the right value, but another denominator.`);
    const isPower =
      answer.form === 'exact' && Number.isInteger(answer.value) && (demands.isExact || !written.startsWith('10^'));
    return answer.form === 'calculation' || isPower
      ? forTeacher(`${answer.text} has the right value, but is not worked out.`)
      : null;
  };
}
