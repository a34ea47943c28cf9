import { describe, expect, it } from 'vitest';
import { bootstrap, weightedAuc } from '../../src/statistics/bootstrap';
import { macroF1 } from '../../src/statistics/grading-measures';
import { holm, pairedDifferences } from '../../src/statistics/differences';
import { twoSidedTail } from '../../src/statistics/normal';
import { quantile } from '../../src/statistics/summary';
// From test/oracles/bootstrap_figures.py.
import oracle from '../fixtures/bootstrap-figures.json';

describe.each([
  ['AUC', weightedAuc, oracle.auc],
  ['macro-F1', macroF1, oracle.macroF1],
])('%s', (_, scoreOf, expected) => {
  const [first, second] = expected.predictions.map((predicted) => ({
    groups: Float32Array.from(oracle.groups),
    truths: Float32Array.from(expected.truths),
    predicted: Float32Array.from(predicted),
  }));
  const resampled = (run: typeof first) => bootstrap([run], scoreOf, 4000);

  it("of a resample is scikit-learn's with sample weights", () => {
    expect(scoreOf(first)(Uint16Array.from(oracle.counts))).toBeCloseTo(expected.weighted, 12);
  });

  it("has SciPy's paired interval by group, to within the error of resampling", () => {
    const pair: Parameters<typeof pairedDifferences>[0][number] = [resampled(first), resampled(second)];
    const [{ difference, interval, correctedInterval, p }] = pairedDifferences([pair, pair, pair, pair]);
    expect(difference).toBeCloseTo(expected.difference, 12);
    for (const end of [0, 1])
      expect(Math.abs(interval[end] - expected.interval[end])).toBeLessThan(0.15 * expected.error);
    const [low, high] = correctedInterval.map((end) => Math.abs(end - difference) / oracle.widthsForFour);
    expect(Math.abs((low + high) / 2 / expected.error - 1)).toBeLessThan(0.04);
    expect(p).toBeCloseTo(Math.min(1, 4 * twoSidedTail(difference / low)), 9);
    expect(pairedDifferences([pair])[0].correctedInterval).toEqual(interval.map((end) => expect.closeTo(end, 12)));
  });

  it('of a model differs from its own by exactly nothing', () => {
    expect(pairedDifferences([[resampled(first), resampled(first)]])).toEqual([
      { difference: 0, interval: [0, 0], correctedInterval: [0, 0], p: 1 },
    ]);
  });
});

it('the mean over folds leaves out one whose AUC is undefined', () => {
  const fold = (group: number, truths: number[]) => ({
    groups: Float32Array.of(group, group),
    truths: Float32Array.from(truths),
    predicted: Float32Array.of(0.2, 0.8),
  });
  expect(bootstrap([fold(0, [0, 1]), fold(1, [1, 0]), fold(2, [1, 1])], weightedAuc, 10).estimate).toBe(0.5);
});

it("normal tails, Holm's rule and quantiles are SciPy's, statsmodels' and NumPy's", () => {
  for (const [z, tail] of oracle.tails) expect(twoSidedTail(z) / tail).toBeCloseTo(1, 8);
  const [pValues, adjusted] = oracle.holm;
  expect(holm(pValues)).toEqual(adjusted.map((value) => expect.closeTo(value, 12)));
  for (const [share, value] of oracle.quantiles)
    expect(
      quantile(
        pValues.toSorted((a, b) => a - b),
        share,
      ),
    ).toBeCloseTo(value, 12);
});
