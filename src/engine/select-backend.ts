import * as tf from '@tensorflow/tfjs';

/**
 * Switches backend at once: with an `await`, another computation could switch it back before this one runs.
 * TensorFlow.js does not promise that it is synchronous, so test/engine/dependencies.test.ts checks it.
 */
export function selectBackend(name: string): void {
  void tf.setBackend(name);
}
