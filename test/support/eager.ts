import * as tf from '@tensorflow/tfjs';
import { expect } from 'vitest';
import type { Random } from '../../src/common/random';
import { type Arrays, type FloatArrays, floats, mapValues, typeOf } from '../../src/engine/arrays';
import { openDevice } from '../../src/engine/devices';
import { dropoutMask } from '../../src/engine/dropout-masks';
import type { Computation, Device, Dropout } from '../../src/engine/program';

// Silences the advice to install a native backend.
tf.env().set('PROD', true);

/** TensorFlow.js computing for itself: the oracle for the compiler. */
export const eagerDevice: Device = {
  name: 'eager',
  load: (computation) => ({
    async run(inputs, random) {
      await tf.setBackend('cpu');
      const dropout: Dropout = (values, rate) =>
        random && rate > 0
          ? tf.mul(values, tf.tensor(dropoutMask(values.shape, rate, random).data, values.shape))
          : values;
      let outputs: FloatArrays = {};
      tf.tidy(() => {
        const tensors = mapValues(inputs, (array) => tf.tensor(array.data, array.shape, typeOf(array)));
        outputs = mapValues(computation(tensors, dropout), (tensor) => ({
          shape: tensor.shape,
          data: Float32Array.from(tensor.dataSync()),
        }));
      });
      return outputs;
    },
    async release() {},
  }),
};

export async function runOnce(device: Device, computation: Computation, inputs: Arrays, random?: Random) {
  const program = device.load(computation);
  const outputs = await program.run(inputs, random);
  await program.release();
  return outputs;
}

export function normals(random: Random, ...shape: number[]) {
  return { shape, data: floats(...shape).data.map(() => random.normal()) };
}

export const wholes = (shape: number[], values: number[]) => ({ shape, data: Int32Array.from(values) });

/** Each array must agree to within `tolerance` of its own largest value, or of `floor` if that is larger. */
export function expectClose(actual: FloatArrays, expected: FloatArrays, tolerance = 1e-5, floor = 1e-2) {
  expect(mapValues(actual, ({ shape }) => shape)).toEqual(mapValues(expected, ({ shape }) => shape));
  for (const [name, { data }] of Object.entries(expected)) {
    const scale = data.reduce((most, value) => Math.max(most, Math.abs(value)), floor);
    const worst = data.reduce((most, value, index) => Math.max(most, Math.abs(value - actual[name].data[index])), 0);
    expect(worst / scale, name).toBeLessThan(tolerance);
  }
}

export async function expectCompiledLikeEager(
  computation: Computation,
  inputs: Arrays,
  tolerance?: number,
  random?: () => Random,
) {
  const compiled = await runOnce(await openDevice('cpu'), computation, inputs, random?.());
  expectClose(compiled, await runOnce(eagerDevice, computation, inputs, random?.()), tolerance);
}
