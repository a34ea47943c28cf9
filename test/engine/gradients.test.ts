import * as tf from '@tensorflow/tfjs';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/common/random';
import { lossAndGradients } from '../../src/engine/adam';
import { type Arrays, type FloatArrays, mapValues } from '../../src/engine/arrays';
import { attention, HIDDEN } from '../../src/engine/layers/attention';
import { crossEntropy } from '../../src/engine/layers/cross-entropy';
import { dense } from '../../src/engine/layers/dense';
import { gelu } from '../../src/engine/layers/gelu';
import { layerNorm } from '../../src/engine/layers/layer-norm';
import { lookup } from '../../src/engine/layers/lookup';
import type { Tensors } from '../../src/engine/program';
import { eagerDevice, expectClose, expectCompiledLikeEager, normals, runOnce, wholes } from '../support/eager';

const random = new Random('gradients');
const keyBias = { shape: [2, 4], data: Float32Array.of(0, 0, 0, 0, 0, 0, HIDDEN, HIDDEN) };
const attending = () => ({
  queries: normals(random, 6, 6),
  keys: normals(random, 8, 6),
  values: normals(random, 8, 6),
});

const operators: [string, FloatArrays, Arrays, (inputs: Tensors) => tf.Tensor][] = [
  [
    'dense',
    { x: normals(random, 3, 4), 'd.kernel': normals(random, 4, 2), 'd.bias': normals(random, 2) },
    {},
    (t) => dense(t.x, t, 'd'),
  ],
  [
    'layer norm',
    { x: normals(random, 3, 5), 'n.gain': normals(random, 5), 'n.bias': normals(random, 5) },
    {},
    (t) => layerNorm(t.x, t, 'n'),
  ],
  ['GELU', { x: normals(random, 4, 5) }, {}, ({ x }) => gelu(x)],
  [
    'lookup in a small table',
    { table: normals(random, 4, 3) },
    { ids: wholes([2, 2], [1, 3, 1, 0]) },
    (t) => lookup(t.table, t.ids),
  ],
  [
    'lookup in a large table',
    { table: normals(random, 12, 3) },
    { ids: wholes([4], [11, 3, 11, 0]) },
    (t) => lookup(t.table, t.ids),
  ],
  [
    'cross-entropy',
    { logits: normals(random, 3, 4) },
    { targets: wholes([3], [2, 3, 0]), weights: { shape: [3], data: Float32Array.of(0.5, 2, 0) } },
    (t) => crossEntropy(t.logits, t.targets, t.weights),
  ],
  ['attention with one head', attending(), { keyBias }, (t) => attention(t.queries, t.keys, t.values, t.keyBias, 1)],
  ['attention with three heads', attending(), { keyBias }, (t) => attention(t.queries, t.keys, t.values, t.keyBias, 3)],
  [
    'attention with extra scores',
    { ...attending(), scores: normals(random, 4, 3, 4) },
    { keyBias },
    (t) => attention(t.queries, t.keys, t.values, t.keyBias, 2, { scores: t.scores, scale: 0.3 }),
  ],
];

describe.each(operators)('the gradient of %s', (_, variables, fixed, operator) => {
  // Unequal weights, since a plain sum has no gradient through a layer norm or a softmax.
  const loss = (inputs: Tensors) => {
    const output = operator(inputs);
    return output.mul(tf.tensor(normals(new Random('mix'), ...output.shape).data, output.shape)).sum();
  };
  const gradients = (inputs: Tensors) =>
    lossAndGradients(
      mapValues(variables, (_, name) => inputs[name]),
      (tensors) => loss({ ...inputs, ...tensors }),
    ).gradients;

  it('matches finite differences', async () => {
    const nudge = 1e-2;
    const measured = mapValues(variables, ({ shape, data }) => ({ shape, data: new Float32Array(data.length) }));
    for (const [name, { shape, data }] of Object.entries(variables)) {
      for (const index of data.keys()) {
        const lossAt = async (change: number) => {
          const inputs = { ...variables, ...fixed, [name]: { shape, data: data.with(index, data[index] + change) } };
          return (await runOnce(eagerDevice, (given) => ({ loss: loss(given) }), inputs)).loss.data[0];
        };
        measured[name].data[index] = ((await lossAt(nudge)) - (await lossAt(-nudge))) / (2 * nudge);
      }
    }
    expectClose(await runOnce(eagerDevice, gradients, { ...variables, ...fixed }), measured, 2e-3);
  });

  it('is the same when compiled', () => expectCompiledLikeEager(gradients, { ...variables, ...fixed }));
});

it('attention is a softmax over the visible keys, scaled by the width of a head', async () => {
  const inputs = {
    queries: { shape: [1, 4], data: Float32Array.of(Math.SQRT2 * Math.log(3), 0, 0, 0) },
    keys: { shape: [3, 4], data: Float32Array.of(1, 0, 0, 0, 0, 0, 0, 0, 9, 9, 9, 9) },
    values: { shape: [3, 4], data: Float32Array.of(4, 0, 4, 0, 0, 4, 0, 4, 9, 9, 9, 9) },
    keyBias: { shape: [1, 3], data: Float32Array.of(0, 0, HIDDEN) },
  };
  const { mixed } = await runOnce(
    eagerDevice,
    (t) => ({ mixed: attention(t.queries, t.keys, t.values, t.keyBias, 2) }),
    inputs,
  );
  expect([...mixed.data]).toEqual([3, 1, 2, 2].map((value) => expect.closeTo(value, 5)));
});
