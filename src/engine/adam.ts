import * as tf from '@tensorflow/tfjs';
import type { Random } from '../common/random';
import { type Arrays, type FloatArrays, floats, mapValues, nest, scalar, unnest } from './arrays';
import { Packing } from './packing';
import type { Device, Dropout, Program, Tensors } from './program';
import type { Learner } from './train';

export type Loss = (weights: Tensors, batch: Tensors, dropout: Dropout) => tf.Tensor;

const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.999;
const EPSILON = 1e-8;

const zerosLike = (arrays: FloatArrays): FloatArrays => mapValues(arrays, ({ shape }) => floats(...shape));

export function lossAndGradients(
  weights: Tensors,
  loss: (weights: Tensors) => tf.Tensor,
): { value: tf.Tensor; gradients: Tensors } {
  const named = (tensors: tf.Tensor[]): Tensors =>
    Object.fromEntries(Object.keys(weights).map((name, index) => [name, tensors[index]]));
  const { value, grads } = tf.valueAndGrads((...tensors) => loss(named(tensors)))(Object.values(weights));
  return { value, gradients: named(grads) };
}

export interface AdamOptions {
  /** Weights that the loss reads but that do not change. */
  frozen?: FloatArrays;
  /** The share of the learning rate to use after so many steps. */
  schedule?: (stepsTaken: number) => number;
  /** Gradients are scaled down together to this norm. */
  longestGradient?: number;
  /** Each step shrinks the weights by this times the learning rate, as in AdamW. */
  weightDecay?: number;
}

/** Rises over the first tenth of the steps and then falls in a line to zero, as BERT's does. */
export function warmUpThenDecay(steps: number): (stepsTaken: number) => number {
  const warmUp = Math.ceil(steps / 10);
  return (taken) => Math.min((taken + 1) / warmUp, (steps - taken) / Math.max(1, steps - warmUp));
}

function clipped(gradients: Tensors, longest: number): Tensors {
  const squares = Object.values(gradients).map((gradient) => gradient.square().sum());
  const norm = squares.reduce((sum, square) => sum.add(square)).sqrt();
  const scale = tf.div(longest, norm.maximum(longest));
  return mapValues(gradients, (gradient) => gradient.mul(scale));
}

/** Trains a network with Adam. The loss, its gradients and the update are one program. */
export class AdamLearner implements Learner<Arrays> {
  /** Packs of weights, and of the running means of their gradients and squared gradients. */
  state: FloatArrays;
  private readonly packing: Packing;
  private readonly program: Program;
  /** Steps write weights into these two in turn. Fresh arrays would pile up by the gigabyte before they were collected. */
  private readonly weightBuffers: FloatArrays[] = [];
  private turn = 0;

  constructor(
    device: Device,
    weights: FloatArrays,
    private readonly loss: Loss,
    private readonly learningRate: number,
    private readonly options: AdamOptions = {},
  ) {
    this.packing = new Packing(weights);
    const packs = this.packing.pack(weights);
    this.state = {
      ...nest('weights', packs),
      ...nest('means', zerosLike(packs)),
      ...nest('squares', zerosLike(packs)),
    };
    this.program = device.load((inputs, dropout) => this.update(inputs, dropout));
  }

  weights(): FloatArrays {
    return this.packing.unpack(unnest('weights', this.state));
  }

  async step(batch: Arrays, stepsTaken: number, random: Random): Promise<number> {
    const { frozen = {}, schedule, weightDecay = 0 } = this.options;
    const rate = this.learningRate * (schedule?.(stepsTaken) ?? 1);
    const squareCorrection = Math.sqrt(1 - SQUARE_DECAY ** (stepsTaken + 1));
    const stepSize = scalar((rate * squareCorrection) / (1 - MEAN_DECAY ** (stepsTaken + 1)));
    const epsilon = scalar(EPSILON * squareCorrection);
    const kept = scalar(1 - rate * weightDecay);
    const inputs = { ...this.state, ...nest('frozen', frozen), ...nest('batch', batch), stepSize, epsilon, kept };
    const nextWeights = (this.weightBuffers[this.turn++ % 2] ??= zerosLike(unnest('weights', this.state)));
    // A running mean is read only by its own update, so it is overwritten. Other gradients may still need a weight.
    const into = nest('next', { ...this.state, ...nest('weights', nextWeights) });
    const { loss, ...next } = await this.program.run(inputs, random, into);
    this.state = unnest('next', next);
    return loss.data[0];
  }

  release(): Promise<void> {
    return this.program.release();
  }

  private update(inputs: Tensors, dropout: Dropout): Tensors {
    const { value, gradients } = lossAndGradients(this.packing.unpackTensors(unnest('weights', inputs)), (weights) =>
      this.loss({ ...unnest('frozen', inputs), ...weights }, unnest('batch', inputs), dropout),
    );
    const { longestGradient, weightDecay } = this.options;
    const packed = this.packing.packTensors(gradients);
    const next: Tensors = {};
    for (const [pack, gradient] of Object.entries(longestGradient ? clipped(packed, longestGradient) : packed)) {
      const mean = inputs[`means/${pack}`].mul(MEAN_DECAY).add(gradient.mul(1 - MEAN_DECAY));
      const square = inputs[`squares/${pack}`].mul(SQUARE_DECAY).add(gradient.mul(gradient).mul(1 - SQUARE_DECAY));
      const change = mean.div(square.sqrt().add(inputs.epsilon)).mul(inputs.stepSize);
      const weights = inputs[`weights/${pack}`];
      next[`weights/${pack}`] = (weightDecay ? weights.mul(inputs.kept) : weights).sub(change);
      next[`means/${pack}`] = mean;
      next[`squares/${pack}`] = square;
    }
    return { loss: value, ...nest('next', next) };
  }
}
