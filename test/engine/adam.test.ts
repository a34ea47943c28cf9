import * as tf from '@tensorflow/tfjs';
import { expect, it } from 'vitest';
import { Random } from '../../src/common/random';
import { AdamLearner } from '../../src/engine/adam';
import { mapValues } from '../../src/engine/arrays';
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

it('drops the given share, keeps the mean, and does not depend on earlier masks', () => {
  const mask = dropoutMask([100, 100], 0.25, new Random(1)).data;
  expect(mask.filter((value) => value === 0).length / mask.length).toBeCloseTo(0.25, 1);
  expect(new Set(mask)).toEqual(new Set([0, Math.fround(4 / 3)]));
  dropoutMask([1000, 1000], 0.25, new Random(2));
  expect(dropoutMask([100, 100], 0.25, new Random(1)).data).toEqual(mask);
  expect(dropoutMask([100, 100], 0.25, new Random(3)).data).not.toEqual(mask);
});
