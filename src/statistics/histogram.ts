// Bins of a round width, for scores that are often whole or half numbers.

export interface Bin {
  from: number;
  /** The bin stops short of this. */
  to: number;
  /** The highest value that can fall in it. Null if the values have no common step. */
  last: number | null;
  count: number;
}

const STEPS = [1, 0.5, 0.25];
const NARROWEST = 0.1;

/** Keeps 0.3 / 0.1 from falling just short of 3. */
const rounded = (value: number): number => Number(value.toFixed(9)) + 0;

const isMultiple = (value: number, step: number): boolean => Number.isInteger(rounded(value / step));

/** 0.1, 0.2, 0.25, 0.5, 1, 2, 2.5 and so on, but only those that hold a whole number of steps. */
function* widthsFor(step?: number): Generator<number, never> {
  for (let power = NARROWEST; ; power *= 10) {
    const widths = [1, 2, 2.5, 5].map((factor) => rounded(factor * power));
    yield* widths.filter((width) => step === undefined || isMultiple(width, step));
  }
}

/** The narrowest bins, at most `mostBins` of them, that cover the values and everything from 0 to `top`. */
export function histogram(values: readonly number[], top: number, mostBins: number): Bin[] {
  const lowest = values.reduce((a, b) => Math.min(a, b), 0);
  const highest = values.reduce((a, b) => Math.max(a, b), top);
  const step = STEPS.find((each) => [...values, top].every((value) => isMultiple(value, each)));
  const binOf = (value: number, width: number): number => Math.floor(rounded(value / width));
  const binCount = (width: number): number => binOf(highest, width) - binOf(lowest, width) + 1;

  const widths = widthsFor(step);
  let width = widths.next().value;
  while (binCount(width) > mostBins) width = widths.next().value;

  const first = binOf(lowest, width);
  const bins = Array.from({ length: binCount(width) }, (_, place): Bin => {
    const from = rounded((first + place) * width);
    const to = rounded(from + width);
    const stepBelow = step === undefined ? null : Math.min(highest, to - step);
    return { from, to, last: from === highest ? from : stepBelow, count: 0 };
  });
  for (const value of values) bins[binOf(value, width) - first].count++;
  return bins;
}
