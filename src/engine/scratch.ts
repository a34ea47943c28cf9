import { type NdArray, sizeOf } from './arrays';

/**
 * Arrays that are used again and again. Every few dozen megabytes of new arrays start a full garbage collection, and
 * with a tokenizer's vocabulary on the heap those can take as long as the model does.
 */
export class Scratch {
  private readonly buffers = new Map<string, Float32Array>();

  /** Valid until the same name is asked for again. */
  zeros(name: string, ...shape: number[]): NdArray<Float32Array> {
    const size = sizeOf(shape);
    let buffer = this.buffers.get(name);
    if (!buffer || buffer.length < size) this.buffers.set(name, (buffer = new Float32Array(size)));
    return { shape, data: buffer.subarray(0, size).fill(0) };
  }
}
