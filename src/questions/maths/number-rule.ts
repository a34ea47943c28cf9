// Rules on a whole answer against one reference, which may have several numbers.
import type { Rule, Ruling } from '../types';
import { comparerFor, type NumberSettings, unitOfReference } from './compare-quantities';
import type { Demands } from './demands';
import { isSameValue } from './formula';
import { plainNotation } from './notation';
import { inDigits, type NumberReference, POINT, type Solution } from './number-reference';
import { hasDecimalComma } from './numerals';
import { type Quantity, quantityReader } from './quantity';
import { ruleOnRatio } from './ratio';
import { type Result, resultsIn, withoutWorking } from './results';
import { bestOf, forTeacher, right, wrong } from '../rulings';
import { mayChangeValue } from './surrounding-words';
import { withoutMaths } from './shared-rules';

const UNREADABLE = 'It could not be read as a number.';

function ruleForOne(solution: Solution, demands: Demands, settings: NumberSettings): Rule {
  const compare = comparerFor(solution, demands, settings);
  const read = quantityReader(unitOfReference(solution.quantity, demands));
  const isRight = (text: string): boolean => {
    const quantity = read(text);
    return quantity !== null && compare(quantity).share === 1;
  };

  function ruleOnResult({ quantity, label, isStep, working }: Result): Ruling {
    if (!quantity) return forTeacher(UNREADABLE);
    const ruling = compare(quantity);
    if (isStep)
      return ruling.share === 0 ? wrong('It stops before the result.') : forTeacher('It may stop before the result.');
    if (ruling.share === 0 && working.some(isRight))
      return forTeacher('It has the right result, but goes on to another.');
    const isOtherUnknown = label?.length === 1 && label !== solution.label && solution.label !== null;
    if (
      ruling.share !== 0 &&
      isOtherUnknown &&
      new RegExp(`(?<![a-z])${label}(?![a-z])`).test(demands.text) &&
      /=/.test(demands.text)
    ) {
      return forTeacher(`It gives ${label}, where the reference gives ${solution.label}.`);
    }
    return ruling;
  }

  return (text) => {
    const { results: clauses, remarks } = resultsIn(text, read);
    if (clauses.length === 0) return withoutMaths(text, UNREADABLE);
    if (/\d ?± ?\d/.test(text)) return forTeacher('It gives a margin, and not one number.');
    const results = withoutWorking(clauses, false);
    const rulings = results.map(ruleOnResult);
    const ruling = bestOf(rulings);
    if (ruling.share === 0) {
      const isElsewhere =
        remarks.some(isRight) ||
        clauses.some(
          ({ quantity }) =>
            quantity && !results.some((each) => each.quantity === quantity) && compare(quantity).share === 1,
        );
      return isElsewhere ? forTeacher('It has the right number, but ends with another.') : ruling;
    }
    const value = results[rulings.indexOf(ruling)].quantity?.value ?? NaN;
    // "3/4 or 6/8" and "12, 12 m/s" say one thing twice.
    const repeats = (quantity: Quantity | null): boolean =>
      quantity !== null &&
      quantity.units.length + quantity.before.length + quantity.after.length === 0 &&
      isSameValue(quantity.value, value);
    const others = rulings.filter(
      (other, place) => other !== ruling && other.share !== 1 && !repeats(results[place].quantity),
    );
    if (others.length > 0) {
      const isHedge = results.some(({ followsOr }) => followsOr) && others.some(({ share }) => share === 0);
      return isHedge ? wrong('It gives more than one answer.') : forTeacher('It holds more than one number.');
    }
    const agrees = (remark: string): boolean => {
      const quantity = read(remark.split('=').at(-1) ?? '');
      return quantity !== null && (isSameValue(quantity.value, value) || compare(quantity).share === 1);
    };

    return remarks.every(agrees) ? ruling : forTeacher('It holds more than one number.');
  };
}

function ruleForSeveral(solutions: Solution[], isOrdered: boolean, demands: Demands, settings: NumberSettings): Rule {
  const comparers = solutions.map((solution) => comparerFor(solution, demands, settings));
  const read = quantityReader(unitOfReference(solutions[0].quantity, demands));
  const labels = new Set(solutions.map(({ label }) => label));
  const hasUnknowns = labels.size > 1 && !labels.has(null);
  const shown = solutions.map(({ quantity }) => quantity.shown).join(', ');

  return (text) => {
    const inside = POINT.exec(text)?.[1] ?? /^[^\d]*[{[](.*)[}\]]$/.exec(text)?.[1];
    const { results: clauses, remarks } = resultsIn(
      (inside ?? text).replace(/(?<=\d\D{0,4}):(?= ?[£$€]?\d)/g, ','),
      read,
    );
    const results = withoutWorking(clauses, true);
    if (results.length === 0) return withoutMaths(text, UNREADABLE);
    if (remarks.length > 0 || results.some(({ quantity, isStep }) => !quantity || isStep || mayChangeValue(quantity)))
      return forTeacher(UNREADABLE);
    const last = results.at(-1)?.quantity as Quantity;
    const isLabelled = results.every(
      ({ label }) => label !== null && (hasUnknowns ? labels.has(label) : 'xyz'.includes(label)),
    );
    const areNamed = isLabelled && new Set(results.map(({ label }) => label)).size > 1;

    function ruleOnPair(result: Result, place: number, wanted: number): Ruling {
      const quantity = result.quantity as Quantity;
      const label = solutions[wanted].label ?? 'xyz'[wanted];
      const isInPlace =
        areNamed && (hasUnknowns || isOrdered)
          ? result.label === label
          : !(isOrdered || hasUnknowns) || place === wanted;
      if (!isInPlace) return wrong('');
      return comparers[wanted](
        quantity.units.length > 0 ? quantity : { ...quantity, units: last.units, unitText: last.unitText },
      );
    }

    const table = results.map((result, place) => solutions.map((_, wanted) => ruleOnPair(result, place, wanted)));
    const forResults = table.map(bestOf);
    const forSolutions = solutions.map((_, wanted) => bestOf(table.map((row) => row[wanted])));
    const all = [...forResults, ...forSolutions];
    if (all.every(({ share }) => share === 1)) {
      const isDistinct = new Set(solutions.map(({ quantity }) => quantity.value)).size === solutions.length;
      return isDistinct || results.length === solutions.length
        ? right(`It gives ${shown}.`)
        : forTeacher(`The reference is ${shown}.`);
    }
    if (forResults.every(({ share }) => share === 1)) return wrong(`It gives only part of ${shown}.`);
    if (all.some(({ share }) => share === 0)) {
      return results.length > solutions.length && forSolutions.every(({ share }) => share === 1)
        ? forTeacher(`It gives more than ${shown}.`)
        : wrong(`It does not give ${shown}${isOrdered || hasUnknowns ? ', in that order' : ''}.`);
    }
    return all.find(({ share }) => share === null) ?? (all.find(({ share }) => share !== 1) as Ruling);
  };
}

function ruleOnDigits(reference: NumberReference, demands: Demands, settings: NumberSettings): Rule {
  if (reference.type === 'ratio') {
    return (text) => (/\d/.test(text) ? ruleOnRatio(text, reference, demands) : withoutMaths(text, UNREADABLE));
  }
  if (reference.type === 'list') {
    const inOrder = ruleForSeveral(reference.solutions, true, demands, settings);
    const inAnyOrder = ruleForSeveral(reference.solutions, false, demands, settings);
    return (text) => {
      const ruling = inOrder(text);
      return ruling.share === 0 && inAnyOrder(text).share === 1
        ? forTeacher('It has the right numbers, in another order.')
        : ruling;
    };
  }
  if (reference.type !== 'any')
    return ruleForSeveral(reference.solutions, reference.type === 'ordered', demands, settings);
  const rules = reference.solutions.map((solution) => ruleForOne(solution, demands, settings));
  return (text) => bestOf(rules.map((rule) => rule(text)));
}

export function numberRule(
  reference: NumberReference,
  typedReference: string,
  demands: Demands,
  settings: NumberSettings,
): Rule {
  const rule = ruleOnDigits(reference, demands, settings);
  const isList = reference.type !== 'any' && reference.type !== 'ratio';
  const commaIsDecimal = !isList && hasDecimalComma(`${demands.text} ${typedReference}`);
  const sameText = plainNotation(typedReference);

  const wantsWords = /\bin words\b/i.test(demands.text);
  const wantsFigures = /\bin (?:figures|digits|numerals)\b/i.test(demands.text);

  return (answer) => {
    const text = plainNotation(answer);
    if (text === sameText) return right('It is the reference.');
    if (wantsWords && /\d/.test(text)) return wrong('The question asks for words.');
    const usual = inDigits(text, demands.text, commaIsDecimal ? 'decimal' : 'thousands');
    const ruling = rule(usual);
    if (wantsFigures && ruling.share !== 0 && /[a-z]{3}/i.test(text))
      return forTeacher('The question asks for figures.');
    if (ruling.share === 1) return ruling;
    if (isList) return /\d[, ]-?\d/.test(text) ? bestOf([rule(inDigits(text, demands.text, 'list')), ruling]) : ruling;
    if (!/\d[.,]\d{3}(?!\d)/.test(text)) return ruling;
    const other = rule(inDigits(text, demands.text, commaIsDecimal ? 'thousands' : 'decimal'));
    return other.share === 1 ? forTeacher('Its separator could mark thousands or decimals.') : ruling;
  };
}
