// What the reference of a number question holds: one quantity, several, a point or a ratio.
import type { Target } from './compare-quantities';
import { LONGEST_ANSWER, plainNotation } from './notation';
import { hasDecimalComma, withoutSeparators, wordsToDigits } from './numerals';
import { quantityReader } from './quantity';
import { type Ratio, readRatio } from './ratio';
import { resultsIn, withoutWorking } from './results';
import { isMoney, type Unit } from './units';

export interface Solution extends Target {
  label: string | null;
}

export type NumberReference =
  | ({ type: 'ratio' } & Ratio)
  /** `any` is "0.5 or 50%". `all` is the solutions of an equation. `ordered` is a point or a sequence. The order of a `list` may matter. */
  | { type: 'any' | 'all' | 'ordered' | 'list'; solutions: Solution[] };

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const MARGIN = new RegExp(String.raw`^(.*\d.*?) ?\(?± ?(${NUMBER}) ?(%?)([^\d√)]*(?:\^?-?\d)?)\)?$`);
const RANGE = new RegExp(
  String.raw`^(?:between |from )?([£$€]?)(${NUMBER})([^\d]*?) ?(?:-|to|(?<=^between .*)and) ?[£$€]?(${NUMBER})((?: ?[\p{L}°%].*)?)$`,
  'iu',
);

export const POINT = /^(?:[\p{L}' ]*[=:]? ?)\(([^()]+[,;][^()]+)\)\.?$/u;

/** Whether an x beside a number means "times", as in "x400". */
export const isAboutMagnification = (question: string): boolean => /magnif|how many times|scale factor/i.test(question);

/** A text in plain notation, with plain digits. In a list, a comma or a space between digits parts two numbers. */
export function inDigits(plain: string, question: string, commas: 'thousands' | 'decimal' | 'list'): string {
  let text = wordsToDigits(plain);
  if (isAboutMagnification(question)) text = text.replace(/(?<![\d\p{L}] ?)[x*] ?(?=\d)|(?<=\d) ?[x*](?=\.?$)/giu, '');
  text = text.replace(/\bph(?=\d)/i, 'pH ').replace(/\b(B|A)\.(C|D)\b\.?/i, '$1$2');
  // Charges are written with the sign last.
  text = text.replace(/^(\d)([-+])$/, '$2$1');
  return commas === 'list'
    ? text.replace(/(?<=\d) (?=-?\d+(?![\d/]))/g, ',')
    : withoutSeparators(text, commas === 'decimal');
}

/** "12 ± 0.5 cm" and "11.5 to 12.5 cm". */
function withMargin(text: string): Solution | null {
  const read = quantityReader();
  const stated = MARGIN.exec(text);
  if (stated) {
    const [, middle, size, percent, unit] = stated;
    const quantity = read(read(middle)?.units.length ? middle : `${middle} ${unit}`);
    if (!quantity) return null;
    const own = read(`${size} ${unit}`)?.units[0]?.size ?? quantity.units[0]?.size ?? 1;
    const isRelative = percent && quantity.unitText !== '%';
    const scale = isRelative ? Math.abs(quantity.value) / 100 : own / (quantity.units[0]?.size ?? own);
    return { quantity, margin: Number(size) * scale, label: null };
  }
  const range = RANGE.exec(text);
  if (!range) return null;
  const [, currency, low, firstUnit, high, unit] = range;
  const quantity = read(`${currency}${high}${unit}`);
  if (!quantity || Number(low) >= Number(high) || ![unit.trim(), ''].includes(firstUnit.trim())) return null;
  const scale = quantity.value / Number(high) || 1;
  const margin = (scale * (Number(high) - Number(low))) / 2;
  return { quantity: { ...quantity, value: quantity.value - margin, shown: text }, margin, label: null };
}

/** The question says whether C is coulombs or Celsius, and whether pounds are money. */
function likeliestFirst(units: Unit[], question: string): Unit[] {
  const isAboutHeat = !/charge|coulomb|capacit|current/i.test(question);
  const isAboutWeight = /weigh|mass|heavy|\bkg\b/i.test(question);
  const isLikely = (unit: Unit): boolean =>
    unit.freezing === undefined ? isAboutWeight && !isMoney(unit) : isAboutHeat;
  return [...units.filter(isLikely), ...units.filter((unit) => !isLikely(unit))];
}

export function readReference(typed: string, question: string): NumberReference | null {
  if (typed.length > LONGEST_ANSWER) return null;
  const plain = plainNotation(typed);
  const point = POINT.exec(plain)?.[1];
  const commas = point && !point.includes(';') ? 'list' : hasDecimalComma(question) ? 'decimal' : 'thousands';
  const whole = inDigits(point ?? plain, question, commas);
  const ratio = whole.includes(':') || /\bratio\b/i.test(question) ? readRatio(whole) : null;
  if (ratio) return ratio.names.length <= 2 * ratio.parts.length ? { type: 'ratio', ...ratio } : null;

  // A mark scheme's "(accept 11.5 to 12.5)" adds to the reference.
  const [text, accepted] = whole.split(/ ?[(,;] ?(?:also )?(?:accept|allow) /i);
  const alternatives = accepted ? readReference(accepted.replace(/\)$/, ''), question) : null;
  const margined = withMargin(text);
  if (margined) return { type: 'any', solutions: [margined] };

  const found = resultsIn(text, quantityReader()).results;
  const solutions: Solution[] = [];
  for (const { quantity, label, isStep } of withoutWorking(found, true)) {
    if (!quantity || isStep) return null;
    solutions.push({ quantity: { ...quantity, units: likeliestFirst(quantity.units, question) }, label, margin: null });
  }
  const last = solutions.at(-1)?.quantity;
  if (!last) return null;
  if (alternatives?.type === 'any') solutions.push(...alternatives.solutions);
  // In "3 and 4 cm" the unit belongs to both.
  const unitBearer = solutions.findLast(
    ({ quantity }) => quantity.units.length > 0 && quantity.unitText !== '%',
  )?.quantity;
  for (const { quantity } of solutions) {
    if (unitBearer && quantity.units.length === 0)
      Object.assign(quantity, { units: unitBearer.units, unitText: unitBearer.unitText });
  }
  if (solutions.length === 1 || alternatives) return { type: 'any', solutions };
  if (point) return { type: 'ordered', solutions };
  const hasSolutions = solutions.some(({ label }) => label) || /\bsolve|\bsolutions|\broots|\bvalues|=/i.test(question);
  if (found.some(({ followsOr }) => followsOr) && !hasSolutions) return { type: 'any', solutions };
  const isSequence = /\border\b|\bsequence|\bnext\b|\bterms\b|\brespectively|\bcoordinates|\bbalance/i.test(question);
  if (isSequence) return { type: 'ordered', solutions };
  const isSet = hasSolutions || /\b(?:factors|multiples|primes?|which|list|integers|numbers)\b/i.test(question);
  return { type: isSet ? 'all' : 'list', solutions };
}
