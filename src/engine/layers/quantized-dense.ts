// A frozen dense layer in 8-bit products, which a CPU does about twice as fast, in a quarter of the memory.
import * as tf from '@tensorflow/tfjs';
import { type Arrays, floats, type NdArray } from '../arrays';
import type { Tensors } from '../program';
import { nativeOr } from './custom-operator';

const INPUT_LEVELS = 127;
/** Seven bits, since AVX2 adds pairs of products in 16 bits, and would otherwise saturate. */
const WEIGHT_LEVELS = 63;
/** So that a row of zeros is not divided by zero. */
const LEAST_RANGE = 1e-12;
const LARGEST_BLOCK = 64;

/**
 * Turns each block of a row by a Hadamard matrix. A transformer has a few huge activations, which would leave no
 * levels for the rest, and this spreads them over their block. Inputs and weights turn alike, so products stay.
 */
export function rotated(rows: tf.Tensor): tf.Tensor {
  const width = rows.shape[1] as number;
  const size = Math.min(LARGEST_BLOCK, width & -width);
  const sign = (bits: number): number => (bits === 0 ? 1 : -sign(bits & (bits - 1)));
  const entries = Float32Array.from(
    { length: size * size },
    (_, index) => sign(Math.floor(index / size) & (index % size)) / Math.sqrt(size),
  );
  return rows
    .reshape([-1, size])
    .matMul(tf.tensor2d(entries, [size, size]))
    .reshape(rows.shape);
}

/**
 * What `quantizedDense` reads in place of a layer's kernel, with a scale for each output.
 * @param kernel [inputs, outputs], and `rotated` along its inputs.
 */
export function quantizedKernel(name: string, { shape, data }: NdArray<Float32Array>): Arrays {
  const [, outputs] = shape;
  const scales = floats(outputs);
  const ranges = scales.data.fill(LEAST_RANGE);
  for (let start = 0; start < data.length; start += outputs) {
    for (let column = 0; column < outputs; column++) {
      const size = Math.abs(data[start + column]);
      if (size > ranges[column]) ranges[column] = size;
    }
  }
  scales.data = ranges.map((range) => range / WEIGHT_LEVELS);
  const factors = scales.data.map((scale) => 1 / scale);
  const bytes = new Int8Array(data.length);
  for (let start = 0; start < data.length; start += outputs) {
    for (let column = 0; column < outputs; column++)
      bytes[start + column] = Math.floor(data[start + column] * factors[column] + 0.5);
  }
  return { [`${name}.bytes`]: { shape, data: bytes }, [`${name}.scales`]: scales };
}

/** [rows, inputs] to [rows, outputs]. Each row is scaled by itself, so its result does not depend on the others. */
export function quantizedDense(rows: tf.Tensor, weights: Tensors, name: string): tf.Tensor {
  const x = rotated(rows);
  const kernel = weights[`${name}.bytes`];
  const kernelScales = weights[`${name}.scales`];
  const attributes = { levels: INPUT_LEVELS, leastRange: LEAST_RANGE };
  const product = nativeOr('ByteMatMul', { x, kernel, kernelScales }, attributes, () => {
    const rowScales = x.abs().max(1, true).maximum(LEAST_RANGE).div(INPUT_LEVELS);
    return x.div(rowScales).round().matMul(kernel.toFloat()).mul(kernelScales).mul(rowScales);
  });
  return product.add(weights[`${name}.bias`]);
}
