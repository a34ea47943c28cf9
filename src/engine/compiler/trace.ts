import * as tf from '@tensorflow/tfjs';
import { type Arrays, mapValues, type NdArray, nest, typeOf } from '../arrays';
import type { Computation, Dropout } from '../program';
import { Graph, type Value } from './graph';
import { kernels } from './kernels';

const BACKEND = 'onnx-graph';
/** Outputs are nested under this, since a graph cannot give an input and an output one name. */
export const OUTPUTS = 'output';

/** A backend that computes nothing: its tensors stand for values in a graph. */
class RecordingBackend extends tf.KernelBackend {
  graph = new Graph();
  private readonly values = new WeakMap<object, Value>();

  standIn(value: Value): tf.TensorInfo {
    const dataId = {};
    this.values.set(dataId, value);
    return { dataId, shape: value.shape, dtype: value.dtype };
  }

  valueFor({ dataId, shape }: tf.TensorInfo): Value {
    const value = this.values.get(dataId);
    if (!value) throw new Error('A computation used a tensor that was made outside it.');
    return { ...value, shape };
  }

  override write(data: NdArray['data'], shape: number[]): object {
    return this.standIn(this.graph.constant({ shape, data })).dataId;
  }

  override readSync(): never {
    throw new Error('A computation cannot read values while it is being compiled.');
  }

  override incRef(): void {}
  override dispose(): void {}
  override disposeData(): boolean {
    return true;
  }
  override refCount(): number {
    return 1;
  }
  override numDataIds(): number {
    return 0;
  }
  override floatPrecision(): 32 {
    return 32;
  }
}

const backend = new RecordingBackend();
tf.registerBackend(BACKEND, () => backend, -1);
for (const [kernelName, kernel] of Object.entries(kernels)) {
  tf.registerKernel({
    kernelName,
    backendName: BACKEND,
    kernelFunc({ inputs, attrs }) {
      const given = Object.entries(inputs).flatMap(([name, info]) => (info ? [[name, backend.valueFor(info)]] : []));
      const result = kernel(backend.graph, Object.fromEntries(given), attrs as never);
      return Array.isArray(result) ? result.map((value) => backend.standIn(value)) : backend.standIn(result);
    },
  });
}

export interface TracedModel {
  onnx: Uint8Array;
  /** The further inputs that dropout needs, in the order in which it asked for them. */
  masks: { name: string; shape: number[]; rate: number }[];
}

/** Records a computation as an ONNX model for inputs shaped like `examples`. */
export function trace(computation: Computation, examples: Arrays, training: boolean): TracedModel {
  const graph = (backend.graph = new Graph());
  const masks: TracedModel['masks'] = [];
  const input = (name: string, shape: number[], dtype: Value['dtype']): tf.Tensor =>
    tf.engine().makeTensorFromTensorInfo(backend.standIn(graph.input(name, shape, dtype)));
  const dropout: Dropout = (values, rate) => {
    if (!training || rate === 0) return values;
    const name = `dropout/${masks.length}`;
    masks.push({ name, shape: values.shape, rate });
    return tf.mul(values, input(name, values.shape, 'float32'));
  };

  // The switch happens at once for a backend that starts synchronously.
  void tf.setBackend(BACKEND);
  tf.engine().startScope();
  try {
    const inputs = mapValues(examples, (array, name) => input(name, array.shape, typeOf(array)));
    const outputs = mapValues(computation(inputs, dropout), (tensor) => backend.valueFor(tensor));
    return { onnx: graph.encode(nest(OUTPUTS, outputs)), masks };
  } finally {
    tf.engine().endScope();
  }
}
