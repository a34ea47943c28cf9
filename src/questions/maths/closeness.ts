// Whether a value is close enough to the reference. Unless a tolerance is given, only rounding may part them.
import type { Amount } from './amount';
import type { Demands } from './demands';
import { isSameValue } from './formula';

export interface Standard {
  /** In the unit of the answer. */
  reference: Pick<Amount, 'value' | 'step' | 'form'>;
  /** How far an answer may be, if the teacher has said. */
  margin: number | null;
  rounding: Demands['rounding'];
  /** Money and pure arithmetic are exact. A count or a year is whole. Anything else may have been rounded. */
  nature: 'exact' | 'whole' | 'measured';
  /** The question's own numbers give the reference with nothing left over, so it was not rounded. */
  isUnrounded: boolean;
  /** The reference was written with no decimals. */
  isWhole: boolean;
  hasUnit: boolean;
}

export type Closeness = 'equal' | 'within' | 'rounded' | 'finer' | 'unrounded' | 'near' | 'far';

const SLACK = 1 + 1e-9;

const placeOf = (value: number): number => 10 ** Math.floor(Math.log10(Math.abs(value) * SLACK));
const roundTo = (value: number, step: number): number =>
  Math.sign(value) * Math.round((Math.abs(value) / step) * (1 + 1e-14)) * step;
const roundsTo = (value: number, rounded: number, step: number): boolean =>
  step > 0 && isSameValue(roundTo(value, step), rounded);
const figuresOf = (value: number, step: number): number => 1 + Math.round(Math.log10(placeOf(value) / step));
const terminates = (value: number): boolean => isSameValue(Number(value.toPrecision(9)), value);

/** 1900 may be rounded to hundreds. */
function widestStep(value: number, step: number): number {
  let widest = step;
  while (widest >= 1 && value !== 0 && value % (widest * 10) === 0) widest *= 10;
  return widest;
}

function toAskedRounding(answer: Amount, { reference, rounding }: Standard): Closeness {
  const { places, figures } = rounding ?? {};
  const step = figures ? placeOf(reference.value) / 10 ** (figures - 1) : 10 ** -(places ?? NaN);
  const wanted = step > 0 ? roundTo(reference.value, step) : reference.value;
  const showsAskedDigits = !(step < 1) || [step, reference.step].some((each) => isSameValue(answer.step, each));
  if (isSameValue(answer.value, wanted)) return showsAskedDigits ? 'equal' : 'near';
  if (isSameValue(answer.value, reference.value)) return 'equal';
  return roundsTo(answer.value, wanted, step || reference.step) ? 'unrounded' : 'far';
}

/** The answer has fewer digits than the reference: 9.8 for 9.81. */
function asRounded(answer: Amount, { reference, nature, hasUnit }: Standard, error: number): Closeness {
  const figures = figuresOf(answer.value, answer.step);
  if (nature === 'whole') return Math.abs(reference.value) < 10_000 || error > 0.05 ? 'far' : 'near';
  if (figures < 2 && error > 0.01) return hasUnit && error < 0.05 ? 'near' : 'far';
  const hasDecimals = answer.step < 1 || answer.form === 'standard';
  if (!terminates(reference.value)) return hasDecimals || error <= 0.01 ? 'rounded' : 'near';
  if (nature === 'exact' || reference.step === 0) return 'near';
  return hasDecimals || error <= 0.01 ? 'rounded' : 'near';
}

/** The answer has more digits than the reference: 9.81 for 9.8. */
function asFiner(answer: Amount, { reference, nature, isUnrounded, isWhole }: Standard, error: number): Closeness {
  if (nature === 'whole' || isUnrounded) return error < 0.002 ? 'near' : 'far';
  if (isWhole && nature === 'measured' && error <= 0.005 && Math.abs(reference.value) >= 100) return 'finer';
  if (isWhole) return error <= 0.03 ? 'near' : 'far';
  const figures = figuresOf(reference.value, reference.step);
  if (figures >= 2 && !terminates(answer.value)) return 'finer';
  if (nature === 'measured' && error <= 0.0101) return 'finer';
  return figures >= 2 || error < 0.05 ? 'near' : 'far';
}

export function closenessOf(answer: Amount, standard: Standard): Closeness {
  const { reference, margin, rounding, nature } = standard;
  const gap = Math.abs(answer.value - reference.value);
  if (rounding && margin === null) return toAskedRounding(answer, standard);
  if (isSameValue(answer.value, reference.value)) return 'equal';
  if (margin !== null) return gap <= margin * SLACK ? 'within' : 'far';
  if (answer.value === 0 || reference.value === 0) return 'far';

  const error = gap / Math.abs(reference.value);
  const isSmallWhole = Number.isInteger(reference.value) && Math.abs(reference.value) < 1000;
  const step = isSmallWhole ? answer.step : widestStep(answer.value, answer.step);
  if (roundsTo(reference.value, answer.value, step)) return asRounded(answer, standard, error);
  if (roundsTo(answer.value, reference.value, reference.step)) return asFiner(answer, standard, error);

  // Cutting off digits, or taking 3.14 for π or 9.8 for g, gives a near miss that teachers treat differently.
  const recurs = !terminates(reference.value);
  const isCutOff =
    recurs &&
    gap < answer.step &&
    answer.value / reference.value < 1 &&
    answer.step < 1 &&
    figuresOf(answer.value, answer.step) >= 2;
  const mayBeApproximate = recurs || (nature === 'measured' && !isSmallWhole);
  return isCutOff || (mayBeApproximate && error <= 0.005) ? 'near' : 'far';
}
