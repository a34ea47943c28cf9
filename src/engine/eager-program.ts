import { setImmediate } from 'node:timers/promises';
import * as tf from '@tensorflow/tfjs';
import type { Random } from '../common/random';
import { type Arrays, type FloatArrays, mapValues, type NdArray } from './arrays';
import { dropoutMask } from './dropout-masks';
import { type Computation, type Dropout, type HoldingProgram, NEXT, type Tensors } from './program';
import { selectBackend } from './select-backend';

/** TensorFlow.js has no bytes, so they are widened. */
const tensorOf = ({ data, shape }: NdArray): tf.Tensor =>
  tf.tensor(data instanceof Int8Array ? Int32Array.from(data) : data, shape);

/** Runs a computation one operator at a time, on one of TensorFlow.js's own backends. */
export class EagerProgram implements HoldingProgram {
  private tensors: Tensors = {};
  private readonly changed = new Set<string>();

  constructor(
    private readonly backend: string,
    private readonly computation: Computation,
    private readonly held: FloatArrays = {},
  ) {}

  async run(inputs: Arrays, random?: Random): Promise<FloatArrays> {
    // The rest is synchronous, so this is the only chance to receive a request to cancel.
    await setImmediate();
    selectBackend(this.backend);
    for (const [name, array] of Object.entries(this.held)) this.tensors[name] ??= tensorOf(array);
    const dropout: Dropout = (values, rate) =>
      random && rate > 0 ? tf.mul(values, tensorOf(dropoutMask(values.shape, rate, random))) : values;
    const outputs: FloatArrays = {};
    tf.tidy(() => {
      const results = this.computation({ ...this.tensors, ...mapValues(inputs, tensorOf) }, dropout);
      for (const [output, tensor] of Object.entries(results)) {
        const name = output.slice(NEXT.length + 1);
        if (output === `${NEXT}/${name}` && name in this.held) this.replace(name, tensor);
        else outputs[output] = { shape: tensor.shape, data: Float32Array.from(tensor.dataSync()) };
      }
    });
    return outputs;
  }

  async fetch(): Promise<void> {
    for (const name of this.changed) this.held[name].data.set(this.tensors[name].dataSync());
    this.changed.clear();
  }

  async release(): Promise<void> {
    tf.dispose(this.tensors);
    this.tensors = {};
    this.changed.clear();
  }

  private replace(name: string, tensor: tf.Tensor): void {
    this.tensors[name].dispose();
    this.tensors[name] = tf.keep(tensor);
    this.changed.add(name);
  }
}
