import * as tf from '@tensorflow/tfjs';
import { Random } from '../../src/common/random';
import { crossEntropy } from '../../src/engine/layers/cross-entropy';
import { gelu } from '../../src/engine/layers/gelu';
import { layerNorm } from '../../src/engine/layers/layer-norm';
import { scan } from '../../src/engine/layers/scan';
import { sumOfSquares } from '../../src/engine/layers/sum-of-squares';
import type { Tensors } from '../../src/engine/program';
import { normals, wholes } from './eager';

const random = new Random('kernels');
export const inputs = {
  matrix: normals(random, 5, 4),
  square: normals(random, 4, 4),
  row: normals(random, 4),
  column: normals(random, 5, 1),
  cube: normals(random, 3, 5, 4),
  otherCube: normals(random, 3, 5, 4),
  wide: normals(random, 3, 5, 70),
  ids: wholes([5], [3, 0, 3, 1, 3]),
};

const cases: Record<string, (inputs: Tensors) => tf.Tensor[]> = {
  Identity: ({ matrix }) => [matrix.clone()],
  Reshape: ({ cube }) => [cube.reshape([-1, 6]), cube.reshape([60]).reshape([3, 5, 4]).neg()],
  Cast: ({ ids, matrix }) => [ids.cast('float32'), matrix.cast('float32'), matrix.mul(3).cast('int32').cast('float32')],
  Add: ({ matrix, row, column }) => [matrix.add(row), column.add(row), matrix.add(2)],
  Sub: ({ matrix, column }) => [matrix.sub(column), tf.sub(1, matrix)],
  Multiply: ({ cube, matrix }) => [cube.mul(matrix)],
  RealDiv: ({ matrix, row }) => [matrix.div(row)],
  Maximum: ({ matrix, row }) => [matrix.maximum(row)],
  Square: ({ matrix }) => [matrix.square()],
  Tanh: ({ matrix }) => [matrix.tanh()],
  ArgMax: ({ cube }) => [cube.argMax(-1).cast('float32'), cube.argMax(1).cast('float32')],
  Sigmoid: ({ matrix }) => [matrix.sigmoid()],
  Softplus: ({ matrix }) => [matrix.mul(10).softplus()],
  Abs: ({ matrix }) => [matrix.abs()],
  ExpandDims: ({ matrix }) => [matrix.expandDims(0), matrix.expandDims(2)],
  Scan: ({ cube, otherCube, matrix, square }) =>
    [false, true].flatMap((reverse) =>
      scan(
        ([state, a, b]) => [state.matMul(square).add(a).tanh(), state.mul(b), a.reshape([-1])],
        [matrix],
        [cube, otherCube],
        reverse,
      ),
    ),
  SumOfSquares: ({ cube }) => [sumOfSquares(cube)],
  Neg: ({ matrix }) => [matrix.neg()],
  Exp: ({ matrix }) => [matrix.exp()],
  Log: ({ matrix }) => [matrix.sigmoid().log()],
  Erf: ({ matrix }) => [matrix.erf()],
  Sqrt: ({ matrix }) => [matrix.mul(matrix).sqrt()],
  Relu: ({ matrix }) => [matrix.relu()],
  Step: ({ matrix }) => [matrix.step(), matrix.relu().step(), matrix.step(-1)],
  Gelu: ({ cube }) => [gelu(cube)],
  Softmax: ({ cube }) => [cube.softmax()],
  LogSoftmax: ({ matrix, ids, column }) => [crossEntropy(matrix, ids, column)],
  LayerNorm: ({ matrix, row }) => [layerNorm(matrix, { 'norm.gain': row, 'norm.bias': row.exp() }, 'norm', 0.1)],
  BatchMatMul: ({ matrix, square, cube, otherCube, wide }) => [
    matrix.matMul(square),
    matrix.matMul(square, false, true),
    matrix.matMul(matrix, true),
    square.matMul(matrix, true, true),
    cube.matMul(otherCube, false, true),
    cube.matMul(otherCube, true),
    cube.matMul(square),
    wide.matMul(cube, true),
    matrix.reshape([1, 5, 4]).matMul(square),
  ],
  _FusedMatMul: ({ matrix, square, row, cube }) => [
    tf.fused.matMul({ a: matrix, b: square, bias: row }),
    tf.fused.matMul({ a: matrix, b: square, transposeB: true }),
    tf.fused.matMul({ a: cube, b: square, bias: row }),
  ],
  Sum: ({ cube, column }) => [
    cube.sum(),
    cube.sum(0),
    cube.sum(1),
    cube.sum(-1, true),
    cube.sum([0, 1]),
    cube.sum([1, 2]),
    cube.sum([0, 2], true),
    column.sum(1),
  ],
  Transpose: ({ cube, column }) => [
    cube.transpose([2, 0, 1]),
    column.transpose(),
    cube.reshape([3, 1, 20]).transpose([2, 1, 0]),
  ],
  Concat: ({ matrix, column, square }) => [tf.concat([matrix, column, matrix], -1), tf.concat([matrix, square])],
  SplitV: ({ cube }) => [...tf.split(cube, [2, 3], 1), ...tf.split(cube, 2, -1)],
  Slice: ({ cube }) => [cube.slice([1, 0, 2], [2, 3, -1]), cube.slice(1), cube.slice([0, 1], [2, 2])],
  PadV2: ({ matrix }) => [
    matrix.pad(
      [
        [1, 0],
        [2, 3],
      ],
      7,
    ),
  ],
  GatherV2: ({ matrix, cube, ids }) => [matrix.gather(ids), cube.gather(ids, 2)],
  ScatterNd: ({ matrix, ids }) => [tf.scatterND(ids.reshape([5, 1]), matrix, [6, 4])],
  OneHot: ({ ids }) => [tf.oneHot(ids, 5, 1, 0, 'float32'), tf.oneHot(ids, 4).cast('float32')],
};

export const computationOf = (kernel: string) => (given: Tensors) =>
  Object.fromEntries(cases[kernel](given).map((tensor, index) => [`out${index}`, tensor]));
