import { expect, it } from 'vitest';
import { Random } from '../../src/common/random';
import { agreement } from '../../src/statistics/agreement';
import { fitInverseTemperature, softmax } from '../../src/statistics/softmax';
import { applyLinear, fitSoftmaxRegression } from '../../src/statistics/softmax-regression';

it("gives scikit-learn's macro-F1, accuracy and quadratic kappa", () => {
  expect(agreement([0, 0, 0, 1, 1, 2, 2, 2, 2, 0], [0, 1, 0, 1, 2, 2, 0, 2, 2, 0], 3)).toEqual({
    count: 10,
    accuracy: 0.7,
    macroF1: expect.closeTo(0.666667, 5),
    weightedKappa: expect.closeTo(0.625, 5),
    confusion: [
      [3, 1, 0],
      [0, 1, 1],
      [1, 0, 3],
    ],
  });
});

it('leaves absent classes out of macro-F1, and kappa undefined for one class', () => {
  expect(agreement([1, 1], [1, 1], 3)).toMatchObject({ macroF1: 1, weightedKappa: null });
});

const random = new Random('softmax');
const truth = {
  weights: [
    [2, 0],
    [0, 0.01],
    [-1, 0],
  ],
  bias: [0, -0.5, 0.5],
};
const examples = Array.from({ length: 3000 }, () => {
  const features = [random.normal(), 100 * random.normal()];
  let left = random.next();
  return {
    features,
    target: softmax(applyLinear(truth, features)).findIndex((chance) => (left -= chance) < 0),
    weight: 1,
  };
});

it('fits a regression that recovers the true chances, whatever the scale of a feature', () => {
  const fitted = fitSoftmaxRegression(examples, 3, 1);
  for (const features of [
    [0, 0],
    [1, 100],
    [-1, 50],
  ]) {
    expect(softmax(applyLinear(fitted, features))).toEqual(
      softmax(applyLinear(truth, features)).map((chance) => expect.closeTo(chance, 1)),
    );
  }
});

it('tempers logits that are three times too sure', () => {
  const logits = examples.map(({ features }) => applyLinear(truth, features).map((logit) => 3 * logit));
  expect(
    fitInverseTemperature(
      logits,
      examples.map(({ target }) => target),
    ),
  ).toBeCloseTo(1 / 3, 1);
});
