import * as tf from '@tensorflow/tfjs';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/common/random';
import { lossAndGradients } from '../../src/engine/adam';
import { type Arrays, type FloatArrays, mapValues } from '../../src/engine/arrays';
import { attention, MASKED_BIAS } from '../../src/engine/layers/attention';
import { causalBias, distanceBias } from '../../src/engine/layers/causal';
import { binaryCrossEntropy, crossEntropy } from '../../src/engine/layers/cross-entropy';
import { dense } from '../../src/engine/layers/dense';
import { gelu } from '../../src/engine/layers/gelu';
import { learnAndForget, type MatrixKernels, type MatrixSteps } from '../../src/engine/layers/knowledge-matrix';
import { layerNorm } from '../../src/engine/layers/layer-norm';
import { lookup } from '../../src/engine/layers/lookup';
import { lstm } from '../../src/engine/layers/lstm';
import { writeThenRead } from '../../src/engine/layers/memory';
import { monotonicAttention } from '../../src/engine/layers/monotonic-attention';
import { sumOfSquares } from '../../src/engine/layers/sum-of-squares';
import type { Tensors } from '../../src/engine/program';
import { eagerDevice, expectClose, expectCompiledLikeEager, normals, runOnce, wholes } from '../support/eager';

const random = new Random('gradients');
const keyBias = { shape: [2, 4], data: Float32Array.of(0, 0, 0, 0, 0, 0, MASKED_BIAS, MASKED_BIAS) };
const attending = () => ({
  queries: normals(random, 6, 6),
  keys: normals(random, 8, 6),
  values: normals(random, 8, 6),
});

// The second row holds two sequences.
const steps = { shape: [2, 4], data: Float32Array.of(0, 1, 2, 3, 0, 1, 0, 1) };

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
  ['sum of squares', { x: normals(random, 4, 5) }, {}, ({ x }) => sumOfSquares(x)],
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
  [
    'causal attention',
    { ...attending(), queries: normals(random, 8, 6) },
    { steps },
    (t) => attention(t.queries, t.keys, t.values, causalBias(t.steps).add(distanceBias(2, 4)), 2),
  ],
  [
    'monotonic attention, for its values and rates',
    { values: normals(random, 8, 6), rates: { shape: [2], data: Float32Array.of(0.3, 1) } },
    { steps, queries: normals(random, 8, 6), keys: normals(random, 8, 6) },
    (t) => monotonicAttention(t.queries, t.keys, t.values, causalBias(t.steps), t.rates),
  ],
  [
    // No gradient flows through the distance, which counts for nothing at a rate of zero.
    'monotonic attention, for its queries and keys',
    { queries: normals(random, 8, 6), keys: normals(random, 8, 6) },
    { steps, values: normals(random, 8, 6), rates: { shape: [2], data: new Float32Array(2) } },
    (t) => monotonicAttention(t.queries, t.keys, t.values, causalBias(t.steps), t.rates),
  ],
  [
    'binary cross-entropy',
    { logits: normals(random, 3) },
    {
      targets: { shape: [3], data: Float32Array.of(1, 0, 1) },
      weights: { shape: [3], data: Float32Array.of(0.5, 2, 0) },
    },
    (t) => binaryCrossEntropy(t.logits, t.targets, t.weights),
  ],
  [
    'an LSTM',
    {
      x: normals(random, 8, 2),
      'l.input.kernel': normals(random, 2, 8),
      'l.input.bias': normals(random, 8),
      'l.recurrent': normals(random, 2, 8),
    },
    { steps },
    (t) => lstm(t.x, t.steps.step(0), t, 'l'),
  ],
  [
    'a knowledge matrix',
    {
      gates: normals(random, 8, 4),
      forgetting: normals(random, 8, 2),
      readingToGates: normals(random, 2, 4),
      gainToForgetting: normals(random, 2, 2),
      slotToForgetting: normals(random, 2, 2),
    },
    {
      steps,
      write: normals(random, 8, 3),
      readBefore: normals(random, 8, 3),
      readAfter: normals(random, 8, 3),
      kept: normals(random, 8, 2),
    },
    (t) => learnAndForget(t as Tensors & MatrixSteps, t as Tensors & MatrixKernels, t.steps.step(0)),
  ],
  [
    'a key-value memory',
    {
      initial: normals(random, 3, 2),
      write: normals(random, 8, 3),
      erase: normals(random, 8, 2),
      add: normals(random, 8, 2),
      read: normals(random, 8, 3),
    },
    { steps },
    (t) =>
      writeThenRead(
        t.initial,
        { writeWeights: t.write.softmax(), erase: t.erase.sigmoid(), add: t.add, readWeights: t.read },
        t.steps.step(0),
      ),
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
    keyBias: { shape: [1, 3], data: Float32Array.of(0, 0, MASKED_BIAS) },
  };
  const { mixed } = await runOnce(
    eagerDevice,
    (t) => ({ mixed: attention(t.queries, t.keys, t.values, t.keyBias, 2) }),
    inputs,
  );
  expect([...mixed.data]).toEqual([3, 1, 2, 2].map((value) => expect.closeTo(value, 5)));
});

const column = (...values: number[]) => ({ shape: [values.length, 1], data: Float32Array.from(values) });

it('monotonic attention fades a score by the root of its distance times the share of attention after it', async () => {
  const inputs = {
    keys: column(1, 1, 1),
    values: column(1, 0, 0),
    steps: { shape: [1, 3], data: Float32Array.of(0, 1, 2) },
  };
  const { mixed } = await runOnce(
    eagerDevice,
    (t) => ({ mixed: monotonicAttention(t.keys.mul(2), t.keys, t.values, causalBias(t.steps), tf.tensor([0.5])) }),
    inputs,
  );
  const weights = [2 * (2 / 3), 1 * (1 / 3), 0].map((distance) => Math.exp(2 * Math.exp(-0.5 * Math.sqrt(distance))));
  expect(mixed.data[2]).toBeCloseTo(weights[0] / (weights[0] + weights[1] + weights[2]), 5);
});

it('a memory erases, adds and reads, and starts afresh with each sequence', async () => {
  const inputs = {
    ones: column(1, 1, 1),
    add: column(1, 2, 3),
    continues: { shape: [1, 3], data: Float32Array.of(0, 1, 0) },
  };
  const { read } = await runOnce(
    eagerDevice,
    ({ ones, add, continues }) => ({
      read: writeThenRead(
        tf.tensor([[8]]),
        { writeWeights: ones, erase: ones.div(2), add, readWeights: ones },
        continues,
      ),
    }),
    inputs,
  );
  expect([...read.data]).toEqual([5, 4.5, 7]);
});

it("an LSTM gives what TensorFlow.js's own layer does", async () => {
  const weights = {
    'l.input.kernel': normals(random, 2, 12),
    'l.input.bias': normals(random, 12),
    'l.recurrent': normals(random, 3, 12),
  };
  const { ours, theirs } = await runOnce(
    eagerDevice,
    (t) => {
      // Keras puts the candidate before the output gate.
      const reordered = (gates: tf.Tensor) =>
        tf.concat(
          [0, 1, 3, 2].map((gate) => tf.split(gates, 4, -1)[gate]),
          -1,
        );
      const given = [t['l.input.kernel'], t['l.recurrent'], t['l.input.bias']].map(reordered);
      const layer = tf.layers.lstm({ units: 3, returnSequences: true, recurrentActivation: 'sigmoid', weights: given });
      return {
        ours: lstm(t.x, tf.ones([2, 4]), t, 'l'),
        theirs: (layer.apply(t.x.reshape([2, 4, 2])) as tf.Tensor).reshape([8, 3]),
      };
    },
    { ...weights, x: normals(random, 8, 2) },
  );
  expectClose({ outputs: ours }, { outputs: theirs });
});
