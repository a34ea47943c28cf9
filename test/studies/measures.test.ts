import { expect, it } from 'vitest';
import type { Target } from '../../src/grading/targets';
import { measureOf, measuresFor, scorerOf } from '../../src/studies/measures';
import oracle from '../fixtures/grading-measures.json';

const LABELS: Target = { kind: 'labels', labels: [...'abcdef'], unaveraged: ['f'] };
const SCORE: Target = { kind: 'score', lowest: 0, highest: 5 };

const scoredOf = (truths: number[], predicted: number[], groups = oracle.groups) => ({
  groups: Float32Array.from(groups),
  truths: Float32Array.from(truths),
  predicted: Float32Array.from(predicted),
});

it.each([
  { target: LABELS, scored: scoredOf(oracle.labels, oracle.guesses) },
  { target: SCORE, scored: scoredOf(oracle.scores, oracle.estimates) },
])("the measures of $target.kind are scikit-learn's, also on a resample", ({ target, scored }) => {
  for (const measure of measuresFor(target)) {
    expect(measureOf(measure, target, scored)).toBeCloseTo(oracle.once[measure], 10);
    const resampled = scorerOf(measure, target)(scored)(Uint16Array.from(oracle.counts));
    expect(resampled).toBeCloseTo(oracle.resampled[measure], 10);
  }
});

it('kappa counts tenths of a scale from 0 to 1, and a constant has no correlation', () => {
  const fractions = scoredOf([0.1, 0.2, 0.4], [0.11, 0.19, 0.42], [0, 0, 1]);
  expect(measureOf('weightedKappa', { ...SCORE, highest: 1 }, fractions)).toBe(1);
  expect(measureOf('pearson', SCORE, scoredOf([1, 2, 4], [3.3, 3.3, 3.3], [0, 0, 1]))).toBeNull();
});
