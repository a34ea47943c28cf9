import * as tf from '@tensorflow/tfjs';
import { nativeOr } from './custom-operator';

/** Takes the state and then a slice of each sequence. Gives the next state and then a slice of each output. */
export type ScanStep = (given: tf.Tensor[]) => tf.Tensor[];

/**
 * Runs a step along the first axis of some sequences, as one loop in the graph and not hundreds of copies of it.
 * It has no gradient of its own: write one as a second scan, in reverse.
 */
export function scan(step: ScanStep, initial: tf.Tensor[], sequences: tf.Tensor[], reverse = false): tf.Tensor[] {
  const attributes = { body: step, states: initial.length, reverse } as unknown as tf.NamedAttrMap;
  return nativeOr('Scan', Object.fromEntries([...initial, ...sequences].entries()), attributes, () => {
    const slices = sequences.map((sequence) => tf.unstack(sequence));
    const slicesAt = (time: number): tf.Tensor[] => slices.map((slice) => slice[time]);
    return unroll(step, initial, slicesAt, slices[0].length, reverse).map((output) => tf.stack(output));
  });
}

/** A scan as one call of `step` for each time. Gives each output as the list of its slices. */
export function unroll<T>(
  step: (given: T[]) => T[],
  initial: T[],
  slicesAt: (time: number) => T[],
  length: number,
  reverse: boolean,
): T[][] {
  const times = [...Array(length).keys()];
  const outputs: T[][] = [];
  let state = initial;
  for (const time of reverse ? times.toReversed() : times) {
    const results = step([...state, ...slicesAt(time)]);
    state = results.slice(0, initial.length);
    outputs[time] = results.slice(initial.length);
  }
  return outputs[0].map((_, output) => outputs.map((results) => results[output]));
}

/** [batch * length, width] to [length, batch, width]. */
export const byTime = (rows: tf.Tensor, batch: number): tf.Tensor =>
  rows.reshape([batch, -1, rows.shape[1] as number]).transpose([1, 0, 2]);

/** The reverse of `byTime`. */
export const byRow = (steps: tf.Tensor): tf.Tensor =>
  steps.transpose([1, 0, 2]).reshape([-1, steps.shape[2] as number]);
