import * as tf from '@tensorflow/tfjs';
import { expect, it } from 'vitest';
import { Random } from '../../src/common/random';
import { AdamLearner, warmUpThenDecay } from '../../src/engine/adam';
import { mapValues, unnest } from '../../src/engine/arrays';
import { openDevice } from '../../src/engine/devices';
import { dropoutMask } from '../../src/engine/dropout-masks';
import type { Tensors } from '../../src/engine/program';
import { expectClose, normals } from '../support/eager';

it("takes the steps of TensorFlow.js's own Adam, for packed and lone weights alike", async () => {
  const random = new Random('adam');
  const weights = {
    first: normals(random, 2, 3),
    second: normals(random, 3),
    large: normals(random, 300, 300),
    last: normals(random, 2),
  };
  const loss = ({ first, second, large, last }: Tensors) =>
    first.mul(second).exp().sum().add(large.exp().sum()).add(last.mul(last).sum()) as tf.Scalar;

  const learner = new AdamLearner(await openDevice('cpu'), weights, loss, 0.05);
  for (let step = 0; step < 5; step++) await learner.step({}, step, random);
  await learner.release();

  await tf.setBackend('cpu');
  const variables = mapValues(weights, ({ data, shape }) => tf.variable(tf.tensor(data, shape)));
  const optimiser = tf.train.adam(0.05, 0.9, 0.999, 1e-8);
  for (let step = 0; step < 5; step++) optimiser.minimize(() => loss(variables));
  expectClose(
    learner.weights(),
    mapValues(variables, (variable) => ({ shape: variable.shape, data: variable.dataSync<'float32'>() })),
  );
});

it('clips the gradient, follows its schedule and reads frozen weights', async () => {
  const weights = { x: { shape: [2], data: Float32Array.of(0, 0) } };
  const frozen = { slope: { shape: [2], data: Float32Array.of(30, 40) } };
  const options = { frozen, schedule: () => 0.5, maxGradientNorm: 1 };
  const learner = new AdamLearner(await openDevice('cpu'), weights, ({ x, slope }) => x.mul(slope).sum(), 0.2, options);
  await learner.step({}, 0, new Random(1));
  await learner.release();
  expectClose(unnest('means', learner.state), { x: { shape: [2], data: Float32Array.of(0.06, 0.08) } });
  expectClose(learner.weights(), { x: { shape: [2], data: Float32Array.of(-0.1, -0.1) } });
  expect([0, 1, 2, 11, 19].map(warmUpThenDecay(20))).toEqual([0.5, 1, 1, 0.5, 1 / 18]);
});

it('drops the given share, keeps the mean, and does not depend on earlier masks', () => {
  const mask = dropoutMask([100, 100], 0.25, new Random(1)).data;
  expect(mask.filter((value) => value === 0).length / mask.length).toBeCloseTo(0.25, 1);
  expect(new Set(mask)).toEqual(new Set([0, Math.fround(4 / 3)]));
  dropoutMask([1000, 1000], 0.25, new Random(2));
  expect(dropoutMask([100, 100], 0.25, new Random(1)).data).toEqual(mask);
  expect(dropoutMask([100, 100], 0.25, new Random(3)).data).not.toEqual(mask);
});
