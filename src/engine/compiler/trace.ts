// Turns TensorFlow.js code into an ONNX model, by running it on a backend that records each kernel.
import * as tf from '@tensorflow/tfjs';
import { type Arrays, mapValues, nest, typeOf } from '../arrays';
import type { ScanStep } from '../layers/scan';
import type { Computation, Dropout, Exportable, Tensors } from '../program';
import { selectBackend } from '../select-backend';
import { cpuKernels } from './cpu-kernels';
import { gpuKernels } from './gpu-kernels';
import { Graph, type LoopBody, type Target, type Value } from './graph';
import { kernels } from './kernels';

const BACKEND = 'onnx-graph';
const STAND_IN = 'StandIn';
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

  override write(data: Float32Array | Int32Array, shape: number[]): object {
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
const tensorFor = (value: Value): tf.Tensor => tf.engine().runKernel(STAND_IN, {}, { value } as never);

/** A loop's body is written for tensors, and its kernel calls it with values. */
function forValues(step: ScanStep): LoopBody {
  return (given) => step(given.map(tensorFor)).map((tensor) => backend.valueFor(tensor));
}

tf.registerBackend(BACKEND, () => backend, -1);
// A kernel is the public way to make a tensor that has no data.
tf.registerKernel({
  kernelName: STAND_IN,
  backendName: BACKEND,
  kernelFunc: ({ attrs }) => backend.standIn(Object(attrs).value),
});
for (const [kernelName, kernel] of Object.entries({ ...kernels, ...cpuKernels })) {
  tf.registerKernel({
    kernelName,
    backendName: BACKEND,
    kernelFunc({ inputs, attrs }) {
      const { body } = Object(attrs) as { body?: ScanStep };
      const given = Object.entries(inputs).flatMap(([name, info]) => (info ? [[name, backend.valueFor(info)]] : []));
      const forTarget = (backend.graph.target === 'gpu' && gpuKernels[kernelName]) || kernel;
      const result = forTarget(backend.graph, Object.fromEntries(given), {
        ...attrs,
        body: body && forValues(body),
      } as never);
      return Array.isArray(result) ? result.map((value) => backend.standIn(value)) : backend.standIn(result);
    },
  });
}

export interface TracedModel {
  onnx: Uint8Array;
  /** The further inputs that dropout needs, in the order in which it asked for them. */
  masks: { name: string; shape: number[]; rate: number }[];
  outputShapes: Record<string, number[]>;
}

function record(graph: Graph, examples: Arrays, compute: (inputs: Tensors) => Tensors): Record<string, Value> {
  backend.graph = graph;
  selectBackend(BACKEND);
  let outputs: Record<string, Value> = {};
  tf.tidy(() => {
    const inputs = mapValues(examples, (array, name) => tensorFor(graph.input(name, array.shape, typeOf(array))));
    outputs = mapValues(compute(inputs), (tensor) => backend.valueFor(tensor));
  });
  return outputs;
}

/** Records a computation as an ONNX model for inputs shaped like `examples`. */
export function trace(computation: Computation, examples: Arrays, training: boolean, target: Target): TracedModel {
  const graph = new Graph(target);
  const masks: TracedModel['masks'] = [];
  const dropout: Dropout = (values, rate) => {
    if (!training || rate === 0) return values;
    const name = `dropout/${masks.length}`;
    masks.push({ name, shape: values.shape, rate });
    return tf.mul(values, tensorFor(graph.input(name, values.shape, 'float32')));
  };
  const outputs = record(graph, examples, (inputs) => computation(inputs, dropout));
  const outputShapes = mapValues(outputs, ({ shape }) => shape);
  return { onnx: graph.encode(nest(OUTPUTS, outputs)), masks, outputShapes };
}

/** A trained network as a file for other programs: it holds its weights, and uses only standard operators. */
export function exportOnnx({ weights, examples, compute }: Exportable, metadata: Record<string, string>): Uint8Array {
  const graph = new Graph('portable');
  const outputs = record(graph, examples, (inputs) => {
    const constants = mapValues(weights, (array) => tensorFor(graph.constant(array)));
    return compute(constants, inputs);
  });
  return graph.encode(outputs, metadata);
}
