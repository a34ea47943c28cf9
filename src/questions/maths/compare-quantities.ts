// Rules on one quantity against one reference: its value, its unit, its form and the words around it.
import type { Ruling } from '../types';
import { type Closeness, closenessOf, type Standard } from './closeness';
import type { Demands, Form } from './demands';
import { isSameValue } from './formula';
import type { Quantity } from './quantity';
import { agreedOf, bestOf, right, unsure, wrong } from './rulings';
import { hasDirection, mayChangeValue, wordsChecker } from './surrounding-words';
import { convert, DEGREE, isMoney, isSameDimension, isSameUnit, KELVIN, NO_UNIT, PERCENT, type Unit } from './units';

export interface NumberSettings {
  tolerance: number;
  unitCredit: number;
}

export interface Target {
  quantity: Quantity;
  /** The 0.5 of "12 ± 0.5". */
  margin: number | null;
}

const HAS_FORM: Record<Form, (answer: Quantity) => boolean> = {
  'a mixed number': ({ form }) => form === 'mixed',
  'an improper fraction': ({ form }) => form === 'fraction',
  'a fraction': ({ form }) => form === 'fraction' || form === 'mixed',
  'a decimal': ({ form, unitText }) => form === 'decimal' && unitText !== '%',
  'a percentage': ({ units }) => units.some((unit) => isSameUnit(unit, PERCENT)),
  'standard form': ({ form, isSimplest }) => form === 'standard' && isSimplest,
  'an exact value': ({ step }) => step === 0,
};

const compact = (text: string): string => text.replace(/[ ()]/g, '').replaceAll('x', '*').replaceAll('sqrt', '√');

/** The reference's own unit, or else the one that the question asks for. */
export function unitOfReference(reference: Quantity, { askedUnits, form }: Demands): Unit | undefined {
  return reference.units[0] ?? (form === 'a percentage' ? PERCENT : askedUnits.at(-1)?.unit);
}

function followsFromQuestion(value: number, question: string): boolean {
  const given = (question.match(/\d+(?:\.\d+)?/g) ?? []).slice(0, 12).map(Number);
  return given.some((one) =>
    given.some((other) =>
      [one * other, one / other, one + other, one - other].some((each) => isSameValue(each, value)),
    ),
  );
}

export function comparerFor(
  { quantity: reference, margin: statedMargin }: Target,
  demands: Demands,
  { tolerance, unitCredit }: NumberSettings,
): (answer: Quantity) => Ruling {
  const unit = unitOfReference(reference, demands) ?? NO_UNIT;
  const isPercent = isSameUnit(unit, PERCENT);
  const hasUnit = !isSameDimension(unit, NO_UNIT);
  const asked = demands.askedUnits.findLast((named) => isSameUnit(named.unit, unit));
  const isUnitOptional =
    reference.units.length === 0 ||
    (!demands.saysToGiveUnit &&
      (asked !== undefined ||
        isSameUnit(unit, DEGREE) ||
        (isPercent && /percent|%/i.test(demands.text)) ||
        (isMoney(unit) && demands.givenUnits.some((given) => isSameUnit(given, unit)))));
  const margin = statedMargin ?? (tolerance > 0 ? (Math.abs(reference.value) * tolerance) / 100 : null);
  const isWhole = !hasUnit && !isPercent && reference.form === 'decimal' && reference.step === 1;
  const nature = isWhole ? 'whole' : isMoney(unit) || demands.isExact ? 'exact' : 'measured';
  const isUnrounded = followsFromQuestion(reference.value, demands.text);
  const isTemperatureChange = /\b(?:change|rise|difference|increase|decrease|drop|fall)/i.test(demands.text);
  // A reference that lacks the form shows that the question's words meant something else.
  const form = demands.form && HAS_FORM[demands.form]({ ...reference, units: [unit] }) ? demands.form : undefined;
  const checkWords = wordsChecker(demands.text, reference);
  const question = compact(demands.text);

  function closenessIn(answer: Quantity, answerUnit: Unit, freezing?: number | null): Closeness {
    const scale = unit.size / answerUnit.size;
    const value = convert(reference.value, unit, answerUnit, freezing);
    const standard: Standard = {
      reference: { value, step: reference.step * scale, form: reference.form },
      margin: margin === null ? null : margin * scale,
      rounding: isSameUnit(unit, answerUnit) ? demands.rounding : undefined,
      nature,
      isUnrounded,
      hasUnit,
    };
    return closenessOf(answer, standard);
  }

  function ruleOnValue(answer: Quantity, answerUnit: Unit, freezing?: number | null): Ruling {
    const { shown } = answer;
    switch (closenessIn(answer, answerUnit, freezing)) {
      case 'equal':
        return right(shown === reference.shown ? `${shown} is the reference.` : `${shown} is ${reference.shown}.`);
      case 'within':
        return right(`${shown} is within the tolerance.`);
      case 'rounded':
        return right(`${shown} is ${reference.shown}, rounded.`);
      case 'finer':
        return right(`${shown} rounds to ${reference.shown}.`);
      case 'unrounded':
        return wrong(`${shown} is not given to ${demands.rounding?.text}.`);
      case 'near':
        return unsure(`${shown} is close to ${reference.shown}, but is rounded differently.`);
      case 'far':
        return wrong(margin === null ? `${shown} is not ${reference.shown}.` : `${shown} is outside the tolerance.`);
    }
  }

  /** The ruling on the number alone, as if it had the reference's unit. */
  function ifNumberIsRight(answer: Quantity, ruling: Ruling): Ruling {
    const onNumber = ruleOnValue(answer, unit);
    return onNumber.share === 1 ? ruling : onNumber.share === null && ruling.share === 0 ? ruling : onNumber;
  }

  function ruleWithoutUnit(answer: Quantity): Ruling {
    if (isPercent) {
      const asProportion = ruleOnValue(answer, NO_UNIT);
      if (asProportion.share !== 0) return asProportion;
      if (!isUnitOptional) return ifNumberIsRight(answer, unsure('The number is right, but has no % sign.'));
    }
    if (isUnitOptional) return ruleOnValue(answer, unit);
    if (answer.after.length > 0) return unsure(`"${answer.after.join(' ')}" is not a unit that Tracemark knows.`);
    if (reference.value === 0 && unit.freezing === undefined && !demands.saysToGiveUnit)
      return ruleOnValue(answer, unit);
    return ifNumberIsRight(answer, { share: unitCredit, reason: 'The number is right, but the unit is missing.' });
  }

  function ruleInUnit(answer: Quantity, answerUnit: Unit): Ruling {
    const wrongUnit = {
      share: unitCredit,
      reason: `The number is right, but the unit is not ${reference.unitText || asked?.text}.`,
    };
    if (isSameDimension(answerUnit, unit)) {
      const isSame = isSameUnit(answerUnit, unit);
      const freezings =
        isSame || unit.freezing === undefined ? [undefined] : isTemperatureChange ? [null] : [273.15, 273];
      const ruling = bestOf(freezings.map((freezing) => ruleOnValue(answer, answerUnit, freezing)));
      if (isSame) return ruling;
      if (ruling.share !== 0) return asked && hasUnit ? wrong(`The question asks for it in ${asked.text}.`) : ruling;
      if (freezings[0] === null && ruleOnValue(answer, answerUnit).share !== 0) {
        return unsure('It is right as a temperature, but not as a change of temperature.');
      }
      if (ruleOnValue(answer, unit).share !== 1) return ruling;
      if (unit === NO_UNIT) return /percent/i.test(demands.text) ? ruleOnValue(answer, unit) : ruling;
      return wrongUnit;
    }
    // "25 degrees" is enough for 25 °C.
    if (isSameUnit(answerUnit, DEGREE) && unit.freezing !== undefined && unit !== KELVIN) {
      return demands.saysToGiveUnit
        ? ifNumberIsRight(answer, unsure('It names no scale of temperature.'))
        : ruleOnValue(answer, unit);
    }
    if (unit !== NO_UNIT) {
      const onNumber = ruleOnValue(answer, unit);
      if (onNumber.share === 0) return wrong(`${answer.shown} is not ${reference.shown}.`);
      return answer.after.length > 0 || reference.units.length === 0
        ? unsure('The number is right, but its unit is unclear.')
        : wrongUnit;
    }
    const { givenUnits } = demands;
    const isTheQuestions = givenUnits.length > 0 && givenUnits.every((given) => isSameUnit(given, answerUnit));
    if (isTheQuestions || (isSameUnit(answerUnit, DEGREE) && /angle/i.test(demands.text)))
      return ruleOnValue(answer, unit);
    return ifNumberIsRight(answer, unsure('The number is right, but the reference has no unit to compare.'));
  }

  function faultOfForm(answer: Quantity): Ruling | null {
    const written = compact(answer.text);
    const isAsReference = written === compact(reference.text);
    if (isAsReference) return null;
    const isCopy = answer.form !== 'decimal' && question.includes(written) && !/\bwhich\b/i.test(demands.text);
    if (
      isCopy &&
      (answer.form === 'calculation' ||
        answer.form === 'exact' ||
        reference.form !== answer.form ||
        demands.wantsSimplest)
    ) {
      return wrong('It only repeats the question.');
    }
    if (form && !HAS_FORM[form](answer)) return wrong(`The question asks for ${form}.`);
    if (demands.wantsSimplest && reference.isSimplest) {
      if (!answer.isSimplest) return wrong(`${answer.text} is not in its simplest form.`);
      if (answer.step > 0 && reference.step === 0)
        return unsure('It is a decimal, where the question says to simplify.');
    }
    const isPowerOfTen = /^10 ?\^/.test(answer.text) && !demands.isExact;
    const isUnfinished =
      answer.form === 'calculation' || (answer.form === 'exact' && Number.isInteger(answer.value) && !isPowerOfTen);
    return isUnfinished ? unsure(`${answer.text} has the right value, but is not worked out.`) : null;
  }

  return (answer) => {
    const ruling =
      answer.units.length === 0
        ? ruleWithoutUnit(answer)
        : agreedOf(
            answer.units.map((answerUnit) => ruleInUnit(answer, answerUnit)),
            `"${answer.unitText}" could be either of two units.`,
          );
    if (ruling.share === 0) {
      const isOpposite =
        isSameValue(answer.value, -reference.value) && (hasDirection(answer) || hasDirection(reference));
      if (isOpposite) return unsure('It gives the direction in another way than the reference.');
      return mayChangeValue(answer) ? unsure('It could not be read as one number.') : ruling;
    }
    if (answer.isMiscased) return unsure(`With these capitals, "${answer.unitText}" is another unit.`);
    const faults = [checkWords(answer), faultOfForm(answer)];
    return faults.find((fault) => fault?.share === 0) ?? faults.find(Boolean) ?? ruling;
  };
}
