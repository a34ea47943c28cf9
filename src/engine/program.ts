import type { Tensor } from '@tensorflow/tfjs';
import type { Random } from '../common/random';
import type { Arrays, FloatArrays } from './arrays';

export type Tensors = Record<string, Tensor>;

/** Zeroes a share of the values and scales up the rest. It does nothing outside training. */
export type Dropout = <T extends Tensor>(values: T, rate: number) => T;

/** TensorFlow.js code without side effects. It may look at its inputs' shapes, but not at their values. */
export type Computation = (inputs: Tensors, dropout: Dropout) => Tensors;

/** A computation that is ready to run on a device. */
export interface Program {
  /**
   * @param random Picks the dropout masks. Without it, nothing is dropped.
   * @param into Arrays that the device may write the outputs of these names into, to save allocating them. One may
   * also be an input, if that output is computed from everything that reads it.
   */
  run(inputs: Arrays, random?: Random, into?: FloatArrays): Promise<FloatArrays>;
  release(): Promise<void>;
}

/** An output under this prefix replaces the held input of the same name. */
export const NEXT = 'next';

/**
 * A program with inputs, such as weights, that stay on its device between runs. A replacement may be written over
 * its input, so it must be computed from everything that reads that input.
 */
export interface HoldingProgram {
  /** Gives the outputs that replace nothing. */
  run(inputs: Arrays, random?: Random): Promise<FloatArrays>;
  /** Brings the arrays that it was loaded with up to date. */
  fetch(): Promise<void>;
  release(): Promise<void>;
}

export interface Device {
  name: string;
  load(computation: Computation): Program;
  /** In a device with memory of its own. Call it through `loadHolding`. */
  loadHolding?(computation: Computation, held: FloatArrays): HoldingProgram;
}

/** A trained network's forward pass, for inputs shaped like `examples`. */
export interface Exportable {
  weights: FloatArrays;
  examples: Arrays;
  compute(weights: Tensors, inputs: Tensors): Tensors;
}

export const noDropout: Dropout = (values) => values;
