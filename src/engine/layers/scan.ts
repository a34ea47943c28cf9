import * as tf from '@tensorflow/tfjs';
import type { Tensors } from '../program';
import { nativeOr } from './custom-operator';

/** Takes the state and then a slice of each sequence. Gives the next state and then a slice of each output. */
export type ScanStep = (given: tf.Tensor[]) => tf.Tensor[];

/** Set while `resumingScans` computes. The states of all its scans are numbered in turn. */
let resuming: { given: Tensors; last: tf.Tensor[] } | undefined;

/**
 * Computes with each scan starting from the states that an earlier call gave, if there are any, so that a sequence can be
 * read in parts. A state's first axis is the batch.
 */
export function resumingScans<Result>(given: Tensors, compute: () => Result): { result: Result; states: Tensors } {
  const last: tf.Tensor[] = [];
  resuming = { given, last };
  try {
    return { result: compute(), states: Object.fromEntries(last.entries()) };
  } finally {
    resuming = undefined;
  }
}

/**
 * Runs a step along the first axis of some sequences, as one loop in the graph and not hundreds of copies of it.
 * It has no gradient of its own: write one as a second scan, in reverse.
 */
export function scan(step: ScanStep, initial: tf.Tensor[], sequences: tf.Tensor[], reverse = false): tf.Tensor[] {
  if (!resuming) return scanFrom(step, initial, sequences, reverse);
  const { given, last } = resuming;
  const withStates: ScanStep = (slices) => {
    const results = step(slices);
    return [...results, ...results.slice(0, initial.length)];
  };
  const resumed = initial.map((state, index) => given[last.length + index] ?? state);
  const outputs = scanFrom(withStates, resumed, sequences, reverse);
  for (const states of outputs.splice(-initial.length))
    last.push(tf.keep(states.slice(states.shape[0] - 1).reshape(states.shape.slice(1))));
  return outputs;
}

function scanFrom(step: ScanStep, initial: tf.Tensor[], sequences: tf.Tensor[], reverse: boolean): tf.Tensor[] {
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
