// How a formula is written, as against what it is worth: whether it is expanded, factorised or simplified.
import { type Formula, greatestDivisor, nodesOf, termsOf, valueOf, variablesOf } from './formula';
import { POSITIVE_POINTS, ratioOf } from './sampling';
import type { Statement } from './statements';

interface Factors {
  top: Formula[];
  bottom: Formula[];
  isNegative: boolean;
}

const isOne = (formula: Formula): boolean => formula.type === 'number' && formula.value === 1;
const isConstant = (formula: Formula): boolean => variablesOf(formula).length === 0;
const isNumeric = (formula: Formula): boolean =>
  nodesOf(formula).every(({ type }) => type !== 'symbol' && type !== 'call');
const baseOf = (formula: Formula): Formula => (formula.type === 'power' ? formula.parts[0] : formula);

/** A term as a sign and the factors above and below its line, however it is bracketed. */
function factorsOf(term: Formula): Factors {
  const factors: Factors = { top: [], bottom: [], isNegative: false };
  function gather(formula: Formula, isBelow: boolean): void {
    if (formula.type === 'negative') factors.isNegative = !factors.isNegative;
    if (formula.type === 'negative' || formula.type === 'product' || formula.type === 'quotient') {
      formula.parts.forEach((part, place) => gather(part, isBelow !== (formula.type === 'quotient' && place === 1)));
    } else if (!isOne(formula)) {
      (isBelow ? factors.bottom : factors.top).push(formula);
    }
  }
  gather(term, false);
  return factors;
}

/** The same for formulas that differ only in the order of their terms and factors. */
export function shapeOf(formula: Formula): string {
  const inOrder = (parts: Formula[], sign: string): string => parts.map(shapeOf).sort().join(sign);
  if (formula.type === 'number') return String(formula.value);
  if (formula.type === 'symbol') return formula.name;
  if (formula.type === 'sum') return `(${inOrder(formula.parts, '+')})`;
  if (formula.type === 'call') return `${formula.name}(${shapeOf(formula.parts[0])})`;
  if (formula.type === 'power') return `[${formula.parts.map(shapeOf).join('^')}]`;
  const { top, bottom, isNegative } = factorsOf(formula);
  return (isNegative ? '-' : '') + (inOrder(top, '*') || '1') + (bottom.length > 0 ? `/{${inOrder(bottom, '*')}}` : '');
}

export const shapeOfStatement = ({ sides }: Statement): string => sides.map(shapeOf).sort().join(' ~ ');

/** The greatest whole number that can be taken out as it is written. NaN if it has a fraction or a decimal. */
function contentOf(formula: Formula): number {
  if (formula.type === 'number') return Number.isInteger(formula.value) ? formula.value : NaN;
  if (formula.type === 'sum') {
    const contents = formula.parts.map(contentOf);
    return contents.every(Number.isFinite) ? contents.reduce(greatestDivisor) : NaN;
  }
  if (formula.type === 'symbol' || formula.type === 'call' || formula.type === 'power') return 1;
  const { top, bottom } = factorsOf(formula);
  return bottom.length > 0 ? NaN : contentOfAll(top);
}

const contentOfAll = (factors: Formula[]): number =>
  factors.reduce((product, factor) => product * contentOf(factor), 1);

/** It has a bracket that could be multiplied out. */
export function hasBrackets(formula: Formula): boolean {
  return termsOf(formula).some((term) => {
    const { top, bottom, isNegative } = factorsOf(term);
    const isNumerator = top.length === 1 && top[0].type === 'sum' && bottom.length > 0;
    if (isNumerator) return hasBrackets(top[0]);
    const isMultiplied = isNegative || term.type !== 'sum';
    return (
      isMultiplied &&
      top.some((factor) => baseOf(factor).type === 'sum' && (factor.type === 'sum' || isWholePower(factor)))
    );
  });
}

function isWholePower(formula: Formula): boolean {
  const exponent = formula.type === 'power' ? valueOf(formula.parts[1]) : NaN;
  return Number.isInteger(exponent) && exponent > 0;
}

function hasLikeTerms(terms: Formula[]): boolean {
  const points = POSITIVE_POINTS.slice(0, 4);
  const areAlike = (one: Formula, other: Formula): boolean =>
    isConstant(one) ? isNumeric(one) && isNumeric(other) : ratioOf(one, other, points) !== null;
  return terms.some(
    (term, place) => valueOf(term) === 0 || terms.slice(0, place).some((earlier) => areAlike(term, earlier)),
  );
}

function canCombineFactors(term: Formula): boolean {
  const { top, bottom } = factorsOf(term);
  if ([top, bottom].some((side) => side.filter(({ type }) => type === 'number').length > 1)) return true;
  if (bottom.length > 0 && greatestDivisor(contentOfAll(top) || 1, contentOfAll(bottom) || 1) > 1) return true;
  // (x + 1)(x + 1) is a finished way to write a square.
  const finished = new Set(top.filter(({ type }) => type === 'sum').map(shapeOf));
  const others = [...top.filter(({ type }) => type !== 'sum'), ...bottom]
    .map(baseOf)
    .filter((base) => !isNumeric(base));
  const bases = [...finished, ...others.map(shapeOf)];
  return new Set(bases).size < bases.length;
}

/** It has like terms to collect, factors to cancel or arithmetic to do. */
export function hasWorkLeft(formula: Formula): boolean {
  return nodesOf(formula).some((node) => {
    if (node.type === 'sum') return hasLikeTerms(node.parts);
    if (node.type === 'product' || node.type === 'quotient') return canCombineFactors(node);
    if (node.type === 'call') return node.name === 'sqrt' && Number.isInteger(valueOf(node));
    if (node.type !== 'power' || !isWholePower(node)) return false;
    return (
      ['power', 'product'].includes(node.parts[0].type) ||
      (node.parts[0].type === 'number' && node.parts[0].value !== 10)
    );
  });
}

/** How many times a variable is written. */
export const mentionsIn = (formula: Formula): number =>
  nodesOf(formula).filter((node) => node.type === 'symbol' && !isConstant(node)).length;

/** How many factors hold a variable, with a square counting as two, and whether a number could still be taken out of one. */
export function factorisationOf(formula: Formula): { count: number; hasCommonNumber: boolean } {
  const { top, bottom } = factorsOf(formula);
  const factors = [...top, ...bottom].filter((factor) => !isConstant(factor));
  const countOf = (factor: Formula): number =>
    factor.type === 'power' && isWholePower(factor) ? valueOf(factor.parts[1]) : 1;
  return {
    count: factors.reduce((count, factor) => count + countOf(factor), 0),
    hasCommonNumber: factors.some((factor) => contentOf(baseOf(factor)) !== 1),
  };
}

export const isFraction = (formula: Formula): boolean => factorsOf(formula).bottom.length > 0;
