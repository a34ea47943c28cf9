import * as tf from '@tensorflow/tfjs';
import { describe, expect, it } from 'vitest';
import { kernels } from '../../src/engine/compiler/kernels';
import { openDevice } from '../../src/engine/devices';
import type { Tensors } from '../../src/engine/program';
import { expectCompiledLikeEager, runOnce } from '../support/eager';
import { computationOf, inputs } from '../support/kernel-cases';

describe('a compiled kernel gives what TensorFlow.js does', () => {
  it.each(Object.keys(kernels))('%s', async (kernel) => {
    await expectCompiledLikeEager(computationOf(kernel), inputs);
  });
});

describe('what cannot be compiled is refused, not approximated', () => {
  it.each<[string, (inputs: Tensors) => tf.Tensor, RegExp]>([
    ['a kernel that is missing', ({ matrix }) => matrix.cos(), /Cos.*not registered/],
    ['reading a value', ({ matrix }) => tf.scalar(matrix.dataSync()[0]), /cannot read values/],
    [
      'a fused activation',
      ({ square }) => tf.fused.matMul({ a: square, b: square, activation: 'relu' }),
      /fused activation/,
    ],
    ['other one-hot values', ({ ids }) => tf.oneHot(ids, 4, 2, -1), /zeros and ones/],
  ])('%s', async (_, compute, message) => {
    await expect(runOnce(await openDevice('cpu'), (given) => ({ out: compute(given) }), inputs)).rejects.toThrow(
      message,
    );
  });
});
