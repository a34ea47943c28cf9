import { expect, test } from 'vitest';
import { Random } from '../../src/common/random';
import { histogram } from '../../src/statistics/histogram';

const rangesOf = (values: number[], top: number, mostBins: number) =>
  histogram(values, top, mostBins).map(({ from, last, count }) => [from, last, count]);

test('whole numbers get whole bins, and full marks are not added to the bin below', () => {
  expect(rangesOf([0, 1, 1], 2, 13)).toEqual([
    [0, 0, 1],
    [1, 1, 2],
    [2, 2, 0],
  ]);
  expect(rangesOf([4, 5, 9, 10], 10, 4)).toEqual([
    [0, 4, 1],
    [5, 9, 2],
    [10, 10, 1],
  ]);
});

test('a value on an edge is in the bin that starts there, though floats are inexact', () => {
  const bins = histogram([0.3, 0.7, 0.33], 1, 13).filter(({ count }) => count > 0);
  expect(bins).toEqual([
    { from: 0.3, to: 0.4, last: null, count: 2 },
    { from: 0.7, to: 0.8, last: null, count: 1 },
  ]);
});

test('every value is in its bin, also below 0 and above the top', () => {
  const random = new Random('histogram');
  for (let round = 0; round < 200; round++) {
    const top = random.below(300);
    const unit = [1, 2, 4, 100][round % 4];
    const values = Array.from({ length: 20 }, () => (random.below((top + 20) * unit) - 10 * unit) / unit);
    const bins = histogram(values, top, 13);
    expect(bins.length).toBeLessThanOrEqual(13);
    const inside = bins.map(
      ({ from, to, last }) => values.filter((v) => v >= from && v < to && v <= (last ?? to)).length,
    );
    expect(bins.map(({ count }) => count)).toEqual(inside);
    expect(inside.reduce((a, b) => a + b)).toBe(values.length);
  }
});
