import { backend_util, util } from '@tensorflow/tfjs';
import { scalar } from '../arrays';
import { unroll } from '../layers/scan';
import type { Graph, LoopBody, Value } from './graph';
import { cast, type Kernel, reshaped } from './kernels';

function slice(graph: Graph, x: Value, axis: number, start: number, size: number): Value {
  return graph.add('Slice', [x, [start], [start + size], [axis]], { shape: x.shape.with(axis, size) });
}

function reduced(graph: Graph, operator: string, x: Value, axis = x.shape.length - 1): Value {
  return graph.add(operator, [x, [axis]], { shape: x.shape.with(axis, 1) });
}

/** What ONNX Runtime's WebGPU provider lacks, or limits, in terms of what it has. */
export const gpuKernels: Record<string, Kernel> = {
  LogSoftmax(graph, { logits }) {
    const shifted = graph.add('Sub', [logits, reduced(graph, 'ReduceMax', logits)], logits);
    const total = reduced(graph, 'ReduceSum', graph.add('Exp', [shifted], logits));
    return graph.add('Sub', [shifted, graph.add('Log', [total], total)], logits);
  },

  // Of the places that hold the maximum, the first is the one farthest from the end.
  ArgMax(graph, { x }, { axis }: { axis: number }) {
    const [along] = util.parseAxisParam(axis, x.shape);
    const count = x.shape[along];
    const shape = x.shape.slice(along).fill(1, 1);
    const fromEnd = graph.constant({ shape, data: new Float32Array(count).map((_, place) => count - place) });
    const isMaximum = graph.add('Equal', [x, reduced(graph, 'ReduceMax', x, along)], { ...x, dtype: 'bool' });
    const farthest = reduced(
      graph,
      'ReduceMax',
      graph.add('Mul', [cast(graph, isMaximum, 'float32'), fromEnd], x),
      along,
    );
    const place = graph.add('Sub', [graph.constant(scalar(count)), farthest], farthest);
    return reshaped(cast(graph, place, 'int32'), x.shape.toSpliced(along, 1));
  },

  // A shader may write only a few buffers.
  SplitV(graph, { x }, { numOrSizeSplits, axis }: { numOrSizeSplits: number | number[]; axis: number }) {
    const [along] = util.parseAxisParam(axis, x.shape);
    let end = 0;
    return backend_util
      .prepareSplitSize({ ...x, dataId: {} }, numOrSizeSplits, along)
      .map((size) => slice(graph, x, along, (end += size) - size, size));
  },

  Scan(graph, inputs, { body, states, reverse }: { body: LoopBody; states: number; reverse: boolean }) {
    const sequences = Object.values(inputs).slice(states);
    const [length] = sequences[0].shape;
    const slicesAt = (time: number): Value[] =>
      sequences.map((sequence) => reshaped(slice(graph, sequence, 0, time, 1), sequence.shape.slice(1)));
    return unroll(body, Object.values(inputs).slice(0, states), slicesAt, length, reverse).map(([first, ...rest]) => {
      const joined = { shape: first.shape.with(0, length * first.shape[0]) };
      return reshaped(graph.add('Concat', [first, ...rest], joined, { axis: 0 }), [length, ...first.shape]);
    });
  },
};
