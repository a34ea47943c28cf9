// Rules on one quantity against one reference: its value, its unit, its form and the words around it.
import type { Ruling } from '../types';
import { type Closeness, closenessOf, type Standard } from './closeness';
import type { Demands } from './demands';
import { isSameValue } from './formula';
import { formChecker } from './number-form';
import type { Quantity } from './quantity';
import { bestOf, forTeacher, right, wrong } from '../rulings';
import { agreedOf } from './shared-rules';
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

/** The reference's own unit, or else the one that the question asks for. */
export function unitOfReference(reference: Quantity, { askedUnits, form }: Demands): Unit | undefined {
  return reference.units[0] ?? (form === 'a percentage' ? PERCENT : askedUnits[0]?.unit);
}

/** Whether a reference with no unit is clearly in this one: the question asks for a length, say, and gives all its lengths in cm. */
function isUnderstood(unit: Unit, { text, givenUnits }: Demands): boolean {
  if (/\bhow many|\bratio\b|\bfactor\b|\barea\b|\bvolume\b/i.test(text)) return false;
  if (isSameUnit(unit, DEGREE)) return /angle|bearing/i.test(text);
  const asksForIt = isMoney(unit)
    ? /\b(?:how much|cost|price|profit|revenue|pay|change)\b[^.]*[?.]?$/i.test(text) &&
      !/elastic|percent|index|rate/i.test(text)
    : /\b(?:length|perimeter|circumference|height|width|radius|diameter|distance|mean|median|range|total|how (?:far|long|much))\b[^.]*[?.]?$/i.test(
        text,
      );
  return asksForIt && givenUnits.length > 0 && givenUnits.every((given) => isSameUnit(given, unit));
}

function followsFromQuestion(value: number, question: string): boolean {
  const given = (question.match(/\d+(?:\.\d+)?/g) ?? []).slice(0, 12).map(Number);
  return given.some((one) =>
    given.some((other) =>
      [one * other, one / other, one + other, one - other].some(
        (each) => isSameValue(each, value) || isSameValue(one, value),
      ),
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
  const isCount = reference.step === 1 && (hasUnit ? /\bhow many\b/i.test(demands.text) : !isPercent);

  const isUnrounded = followsFromQuestion(reference.value, demands.text);
  const isExact = isMoney(unit) || demands.isExact || (isUnrounded && !hasUnit);
  const nature = isCount ? 'whole' : isExact ? 'exact' : 'measured';
  const isTemperatureChange = /\b(?:change|rise|difference|increase|decrease|drop|fall)/i.test(demands.text);
  const checkWords = wordsChecker(demands.text, reference);
  const checkForm = formChecker(demands, reference, isPercent);

  function closenessIn(answer: Quantity, answerUnit: Unit, freezing?: number | null): Closeness {
    const scale = unit.size / answerUnit.size;
    const value = convert(reference.value, unit, answerUnit, freezing);
    const standard: Standard = {
      reference: { value, step: reference.step * scale, form: reference.form },
      margin: margin === null ? null : margin * scale,
      rounding: isSameUnit(unit, answerUnit) ? demands.rounding : undefined,
      // 300 K is within 1% of 25 °C only because its scale starts so far away.
      nature: unit.freezing === answerUnit.freezing ? nature : 'exact',
      isUnrounded,
      isWhole: reference.form === 'decimal' && reference.step >= 1,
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
        return forTeacher(`${shown} is close to ${reference.shown}, but is rounded differently.`);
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
      if (!isUnitOptional) return ifNumberIsRight(answer, forTeacher('The number is right, but has no % sign.'));
    }
    if (isUnitOptional) return ruleOnValue(answer, unit);
    if (answer.after.length > 0) return forTeacher(`"${answer.after.join(' ')}" is not a unit that Tracemark knows.`);
    if (reference.value === 0 && unit.freezing === undefined && !demands.saysToGiveUnit)
      return ruleOnValue(answer, unit);
    return ifNumberIsRight(answer, { share: unitCredit, reason: 'The number is right, but the unit is missing.' });
  }

  function ruleOnOtherUnit({ shown }: Quantity, askedText: string): Ruling {
    const isCopy = ` ${demands.text} `.replace(/[.,?]+ /g, ' ').includes(` ${shown} `);
    return isCopy || demands.requiredUnits.some((required) => isSameUnit(required, unit))
      ? wrong(`The question asks for it in ${askedText}.`)
      : forTeacher(`${shown} is the right amount, but is not in ${askedText}.`);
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
      const isJoulesForMoment = /^N.?m$|newton/i.test(reference.unitText) && /^k?j/i.test(answer.unitText);
      if (isJoulesForMoment && ruling.share === 1)
        return forTeacher('It is in joules, which are not the unit of a moment.');
      if (isSame) return ruling;
      if (unit === NO_UNIT && ruling.share === 1 && Math.abs(reference.value) > 1)
        return forTeacher('It is a percentage, and the reference is not.');
      if (ruling.share !== 0) return asked && hasUnit ? ruleOnOtherUnit(answer, asked.text) : ruling;
      if (freezings[0] === null && ruleOnValue(answer, answerUnit).share !== 0) {
        return forTeacher('It is right as a temperature, but not as a change of temperature.');
      }
      if (ruleOnValue(answer, unit).share !== 1) return ruling;
      if (unit === NO_UNIT) return /percent/i.test(demands.text) ? ruleOnValue(answer, unit) : ruling;
      return wrongUnit;
    }
    // "25 degrees" is enough for 25 °C.
    if (isSameUnit(answerUnit, DEGREE) && unit.freezing !== undefined && unit !== KELVIN) {
      return demands.saysToGiveUnit
        ? ifNumberIsRight(answer, forTeacher('It names no scale of temperature.'))
        : ruleOnValue(answer, unit);
    }
    if (unit !== NO_UNIT) {
      const onNumber = ruleOnValue(answer, unit);
      if (onNumber.share === 0 && answer.after.length > 0) return forTeacher('Its unit could not be read.');
      if (onNumber.share === 0) return wrong(`${answer.shown} is not ${reference.shown}.`);
      // The question may have said the "per hour" of "£5 per hour".
      const isRate =
        /\b(?:per|each|every|hourly)\b/i.test(demands.text) &&
        reference.unitText.split(/ ?(?:\/|per )/)[0] === answer.unitText;
      return answer.after.length > 0 || reference.units.length === 0 || isRate
        ? forTeacher('The number is right, but its unit is unclear.')
        : wrongUnit;
    }
    if (isUnderstood(answerUnit, demands)) return ruleOnValue(answer, unit);
    return ifNumberIsRight(answer, forTeacher('The number is right, but the reference has no unit to compare.'));
  }

  return (answer) => {
    // Where the question is about money, "pounds" are not a weight.
    const understood = unit === NO_UNIT ? answer.units.filter((each) => isUnderstood(each, demands)) : [];
    const units = understood.length > 0 ? understood : answer.units;
    const ruling =
      units.length === 0
        ? ruleWithoutUnit(answer)
        : agreedOf(
            units.map((answerUnit) => ruleInUnit(answer, answerUnit)),
            `"${answer.unitText}" could be either of two units.`,
          );
    if (ruling.share === 0) {
      const isOpposite =
        isSameValue(answer.value, -reference.value) && (hasDirection(answer) || hasDirection(reference));
      if (isOpposite) return forTeacher('It gives the direction in another way than the reference.');
      // The m of "67m" may be millions, and the N of "15 m/s N" north.
      const mayNotBeUnit = hasUnit
        ? hasDirection(reference) && / [NSEW]$/.test(answer.unitText)
        : /^m$/i.test(answer.unitText) && reference.value >= 1e6;
      return mayChangeValue(answer) || mayNotBeUnit ? forTeacher('It could not be read as one number.') : ruling;
    }
    if (answer.isMiscased) return forTeacher(`With these capitals, "${answer.unitText}" is another unit.`);
    const faults = [checkWords(answer), checkForm(answer)];
    return faults.find((fault) => fault?.share === 0) ?? faults.find(Boolean) ?? ruling;
  };
}
