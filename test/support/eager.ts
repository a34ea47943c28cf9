import * as tf from '@tensorflow/tfjs';
import { expect } from 'vitest';
import type { Random } from '../../src/common/random';
import { type Arrays, type FloatArrays, floats, mapValues } from '../../src/engine/arrays';
import { openDevice } from '../../src/engine/devices';
import { EagerProgram } from '../../src/engine/eager-program';
import type { Computation, Device } from '../../src/engine/program';

// Silences the advice to install a native backend.
tf.env().set('PROD', true);

/** TensorFlow.js computing for itself: the oracle for the compiler. */
export const eagerDevice: Device = {
  name: 'eager',
  load: (computation) => new EagerProgram('cpu', computation),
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
