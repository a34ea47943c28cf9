import { backend_util, slice_util, util } from '@tensorflow/tfjs';
import { floats, scalar, sizeOf } from '../arrays';
import { type Graph, INT64, type LoopBody, ONNX_TYPES, type Value, type ValueType } from './graph';

/** Turns one TensorFlow.js kernel into ONNX nodes. Each names the attributes that it reads. */
export type Kernel = (graph: Graph, inputs: Record<string, Value>, attributes: never) => Value | Value[];

interface Transposes {
  transposeA: boolean;
  transposeB: boolean;
}

/** A product with no more columns than this is faster as its transpose, which spares transposing the larger factor. */
const NARROW = 16;

const onCpu = ({ target }: Graph): boolean => target === 'cpu' || target === 'one-thread';
export const reshaped = (value: Value, shape: number[]): Value => ({ ...value, shape });

function unary(operator: string): Kernel {
  return (graph, { logits, x = logits }) => graph.add(operator, [x], x);
}

function binary(operator: string): Kernel {
  return (graph, { a, b }) => {
    return graph.add(operator, [a, b], { shape: backend_util.assertAndGetBroadcastShape(a.shape, b.shape) });
  };
}

export function cast(graph: Graph, x: Value, dtype: ValueType): Value {
  return x.dtype === dtype ? x : graph.add('Cast', [x], { shape: x.shape, dtype }, { to: ONNX_TYPES[dtype] });
}

function transpose(graph: Graph, x: Value, perm: number[]): Value {
  const shape = perm.map((axis) => x.shape[axis]);
  const moved = perm.filter((axis) => x.shape[axis] > 1);
  const keepsOrder = moved.every((axis, index) => index === 0 || axis > moved[index - 1]);
  return keepsOrder ? reshaped(x, shape) : graph.add('Transpose', [x], { shape }, { perm });
}

function product(graph: Graph, a: Value, b: Value, { transposeA, transposeB }: Transposes, bias?: Value): Value {
  const batch = backend_util.assertAndGetBroadcastShape(a.shape.slice(0, -2), b.shape.slice(0, -2));
  const [left, right] = [a, b].map((factor) => factor.shape.slice(-2));
  const matrix = [left[transposeA ? 1 : 0], right[transposeB ? 0 : 1]];
  const shape = [...batch, ...matrix];
  const attributes = { transA: Number(transposeA), transB: Number(transposeB) };
  if (sizeOf(batch) > 1) {
    const transposedIf = (factor: Value, wanted: boolean): Value => {
      const axes = [...factor.shape.keys()];
      return wanted ? transpose(graph, factor, [...axes.slice(0, -2), ...axes.slice(-2).reverse()]) : factor;
    };
    const fused = (factors: [Value, Value], shape: number[]): Value =>
      graph.add('com.microsoft:FusedMatMul', factors, { shape }, attributes);
    const transposedShape = [...batch, ...matrix.toReversed()];
    const result = !onCpu(graph)
      ? graph.add('MatMul', [transposedIf(a, transposeA), transposedIf(b, transposeB)], { shape })
      : transposeA && !transposeB && matrix[1] <= NARROW && matrix[0] > 4 * NARROW
        ? transposedIf(fused([b, a], transposedShape), true)
        : fused([a, b], shape);
    return bias ? graph.add('Add', [result, bias], result) : result;
  }
  const factors = [reshaped(a, left), reshaped(b, right)] as const;
  return reshaped(graph.add('Gemm', [...factors, ...(bias ? [bias] : [])], { shape: matrix }, attributes), shape);
}

/** A sum over the first or the last axes is a product with ones, which a CPU does far faster than ReduceSum. */
function sum(graph: Graph, x: Value, axes: number[], shape: number[]): Value {
  const summed = sizeOf(axes.map((axis) => x.shape[axis]));
  const kept = sizeOf(shape);
  if (summed === 1) return reshaped(x, shape);
  const leading = axes.every((axis) => axis < axes.length);
  if (
    kept === 1 ||
    graph.target === 'gpu' ||
    !(leading || axes.every((axis) => axis >= x.shape.length - axes.length))
  ) {
    const [remaining] = backend_util.computeOutAndReduceShapes(x.shape, axes);
    return reshaped(graph.add('ReduceSum', [x, axes], { shape: remaining }, { keepdims: 0 }), shape);
  }
  const ones = floats(1, summed);
  ones.data.fill(1);
  const rows = reshaped(x, leading ? [summed, kept] : [kept, summed]);
  const attributes = { transB: Number(!leading) };
  return reshaped(graph.add('Gemm', [graph.constant(ones), rows], { shape: [1, kept] }, attributes), shape);
}

export const kernels: Record<string, Kernel> = {
  Identity: (_, { x }) => x,
  Reshape: (_, { x }, { shape }: { shape: number[] }) =>
    reshaped(x, util.inferFromImplicitShape(shape, sizeOf(x.shape))),
  ExpandDims: (_, { input }, { dim }: { dim: number }) => reshaped(input, input.shape.toSpliced(dim, 0, 1)),
  Cast: (graph, { x }, { dtype }: { dtype: ValueType }) => cast(graph, x, dtype),

  Add: binary('Add'),
  Sub: binary('Sub'),
  Multiply: binary('Mul'),
  RealDiv: binary('Div'),
  Maximum: binary('Max'),
  Square: (graph, { x }) => graph.add('Mul', [x, x], x),
  Tanh: unary('Tanh'),
  Sigmoid: unary('Sigmoid'),
  Softplus: unary('Softplus'),
  Abs: unary('Abs'),
  Neg: unary('Neg'),
  Exp: unary('Exp'),
  Log: unary('Log'),
  Erf: unary('Erf'),
  Sqrt: unary('Sqrt'),
  Relu: unary('Relu'),
  Gelu: unary('Gelu'),
  Softmax: unary('Softmax'),
  LogSoftmax: unary('LogSoftmax'),

  Step(graph, { x }, { alpha }: { alpha: number }) {
    const positive = graph.add('Greater', [x, graph.constant(scalar(0))], { ...x, dtype: 'bool' });
    if (alpha === 0) return cast(graph, positive, 'float32');
    const [one, otherwise] = [1, alpha].map((value) => graph.constant(scalar(value)));
    return graph.add('Where', [positive, one, otherwise], { ...x, dtype: 'float32' });
  },

  LayerNorm(graph, { x, gain, bias }, { epsilon }: { epsilon: number }) {
    const perRow = { shape: [x.shape[0], 1] };
    return graph.addMany('LayerNormalization', [x, gain, bias], [x, perRow, perRow], { epsilon: { float: epsilon } });
  },

  BatchMatMul: (graph, { a, b }, transposes: Transposes) => product(graph, a, b, transposes),

  _FusedMatMul(graph, { a, b, bias }, attributes: Transposes & { activation: string }) {
    if (attributes.activation !== 'linear') throw new Error('A fused activation cannot be compiled.');
    return product(graph, a, b, attributes, bias);
  },

  Sum(graph, { x }, { axis, keepDims }: { axis: number | number[]; keepDims: boolean }) {
    const axes = util.parseAxisParam(axis, x.shape);
    const shape = x.shape.flatMap((length, index) => (!axes.includes(index) ? [length] : keepDims ? [1] : []));
    return sum(graph, x, axes, shape);
  },

  SumOfSquares: (graph, { x }) => graph.add('ReduceSumSquare', [x], { shape: [] }, { keepdims: 0 }),

  Scan: (graph, inputs, { body, states, reverse }: { body: LoopBody; states: number; reverse: boolean }) =>
    graph.scan(body, Object.values(inputs).slice(0, states), Object.values(inputs).slice(states), reverse),

  ArgMax(graph, { x }, { axis }: { axis: number }) {
    const [along] = util.parseAxisParam(axis, x.shape);
    const shape = x.shape.toSpliced(along, 1);
    const asInt64 = graph.add('ArgMax', [x], { shape }, { axis: along, keepdims: 0 });
    return graph.add('Cast', [asInt64], { shape, dtype: 'int32' }, { to: ONNX_TYPES.int32 });
  },

  Transpose: (graph, { x }, { perm }: { perm: number[] }) => transpose(graph, x, perm),

  Concat(graph, inputs, { axis }: { axis: number }) {
    const [first, ...rest] = Object.values(inputs);
    const [along] = util.parseAxisParam(axis, first.shape);
    const shape = backend_util.computeOutShape([first.shape, ...rest.map((value) => value.shape)], along);
    return graph.add('Concat', [first, ...rest], { shape }, { axis: along });
  },

  SplitV(graph, { x }, { numOrSizeSplits, axis }: { numOrSizeSplits: number | number[]; axis: number }) {
    const [along] = util.parseAxisParam(axis, x.shape);
    const sizes = backend_util.prepareSplitSize({ ...x, dataId: {} }, numOrSizeSplits, along);
    const results = sizes.map((size) => ({ shape: x.shape.with(along, size) }));
    return graph.addMany('Split', [x, sizes], results, { axis: along });
  },

  Slice(graph, { x }, attributes: { begin: number | number[]; size?: number | number[] }) {
    const [begin, shape] = slice_util.parseSliceParams({ ...x, dataId: {} }, attributes.begin, attributes.size);
    return graph.add('Slice', [x, begin, shape.map((length, axis) => begin[axis] + length)], { shape });
  },

  PadV2(graph, { x }, { paddings, constantValue }: { paddings: [number, number][]; constantValue: number }) {
    const shape = paddings.map(([before, after], axis) => before + x.shape[axis] + after);
    const pads = [...paddings.map(([before]) => before), ...paddings.map(([, after]) => after)];
    return graph.add('Pad', [x, pads, graph.constant(scalar(constantValue))], { shape });
  },

  GatherV2(graph, { x, indices }, { axis, batchDims }: { axis: number; batchDims: number }) {
    if (batchDims !== 0) throw new Error('A batched gather cannot be compiled.');
    const [along] = util.parseAxisParam(axis, x.shape);
    return graph.add('Gather', [x, indices], { shape: x.shape.toSpliced(along, 1, ...indices.shape) }, { axis: along });
  },

  ScatterNd(graph, { indices, updates }, { shape }: { shape: number[] }) {
    if (indices.shape[1] !== 1 || shape.length !== 2) throw new Error('Only a scatter of rows can be compiled.');
    const zeros = graph.add('Expand', [graph.constant(scalar(0)), shape], { shape });
    // ScatterND is ten times faster and gives the same sums, but its threads race when an index repeats.
    if (graph.target === 'one-thread') {
      const asInt64 = graph.add('Cast', [indices], indices, { to: INT64 });
      return graph.add('ScatterND', [zeros, asInt64, updates], { shape }, { reduction: 'add' });
    }
    const perElement = graph.add('Expand', [indices, updates.shape], { shape: updates.shape });
    return graph.add('ScatterElements', [zeros, perElement, updates], { shape }, { axis: 0, reduction: 'add' });
  },

  OneHot(
    graph,
    { indices },
    { depth, dtype, onValue, offValue }: Record<'depth' | 'onValue' | 'offValue', number> & { dtype: ValueType },
  ) {
    if (onValue !== 1 || offValue !== 0) throw new Error('Only one-hot rows of zeros and ones can be compiled.');
    const classes = graph.constant({ shape: [depth], data: Int32Array.from({ length: depth }, (_, index) => index) });
    const column = reshaped(indices, [...indices.shape, 1]);
    const isClass = graph.add('Equal', [column, classes], { shape: [...indices.shape, depth], dtype: 'bool' });
    return cast(graph, isClass, dtype);
  },
};
