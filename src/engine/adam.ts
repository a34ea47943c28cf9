import * as tf from '@tensorflow/tfjs';
import type { Random } from '../common/random';
import { type Arrays, copyArrays, type FloatArrays, floats, mapValues, nest, scalar, unnest } from './arrays';
import { loadHolding } from './holding';
import { sumOfSquares } from './layers/sum-of-squares';
import { Packing } from './packing';
import { type Device, type Dropout, type HoldingProgram, NEXT, type Tensors } from './program';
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
  /** The factor on the learning rate after so many steps. */
  schedule?: (stepsTaken: number) => number;
  /** Gradients are scaled down together to this norm. */
  maxGradientNorm?: number;
  /** Each step shrinks the weights by this times the learning rate, as in AdamW. */
  weightDecay?: number;
  /** `weights()` gives a moving average over about this many steps, which is steadier than the latest weights. */
  averagedSteps?: number;
}

/** Rises over the first tenth of the steps and then falls in a line to zero, as BERT's does. */
export function warmUpThenDecay(steps: number): (stepsTaken: number) => number {
  const warmUp = Math.ceil(steps / 10);
  return (taken) => Math.min((taken + 1) / warmUp, (steps - taken) / Math.max(1, steps - warmUp));
}

/**
 * What scales the gradients down to a norm of `maxNorm`. It is computed from the loss and every gradient even where
 * it is 1, so that no update overwrites a weight that is still to be read.
 */
function clippingScale(loss: tf.Tensor, gradients: Tensors, maxNorm = Infinity): tf.Tensor {
  const norm = Object.values(gradients)
    .reduce((sum, gradient) => sum.add(sumOfSquares(gradient)), loss.sub(loss))
    .sqrt();
  return tf.div(1, norm.mul(1 / maxNorm).maximum(1));
}

/** Trains a network with Adam. The loss, its gradients and the update are one program. */
export class AdamLearner implements Learner<Arrays> {
  private readonly packing: Packing;
  private readonly averages: boolean;
  private held: FloatArrays;
  private program?: HoldingProgram;

  constructor(
    private readonly device: Device,
    weights: FloatArrays,
    private readonly loss: Loss,
    private readonly learningRate: number,
    private readonly options: AdamOptions = {},
  ) {
    this.packing = new Packing(weights);
    this.averages = (options.averagedSteps ?? 1) > 1;
    const packs = this.packing.pack(weights);
    this.held = {
      ...nest('weights', copyArrays(packs)),
      ...nest('means', zerosLike(packs)),
      ...nest('squares', zerosLike(packs)),
      ...(this.averages && nest('average', copyArrays(packs))),
    };
  }

  /** Packs of weights, and of the running means of their gradients and squared gradients. */
  get state(): FloatArrays {
    return this.held;
  }

  set state(state: FloatArrays) {
    void this.release();
    this.held = state;
  }

  weights(): FloatArrays {
    return this.packing.unpack(unnest(this.averages ? 'average' : 'weights', this.held));
  }

  async step(batch: Arrays, stepsTaken: number, random: Random): Promise<number> {
    const { frozen = {}, schedule, weightDecay = 0, averagedSteps = 1 } = this.options;
    const rate = this.learningRate * (schedule?.(stepsTaken) ?? 1);
    const squareCorrection = Math.sqrt(1 - SQUARE_DECAY ** (stepsTaken + 1));
    const rates = {
      stepSize: (rate * squareCorrection) / (1 - MEAN_DECAY ** (stepsTaken + 1)),
      epsilon: EPSILON * squareCorrection,
      decayFactor: 1 - rate * weightDecay,
      // Early on the average covers only the last part of training, so that the random starting weights drop out of it.
      averageFactor: 1 / Math.min(averagedSteps, 1 + stepsTaken / 4),
    };
    this.program ??= loadHolding(this.device, (inputs, dropout) => this.update(inputs, dropout), {
      ...this.held,
      ...nest('frozen', frozen),
    });
    const { loss } = await this.program.run({ ...nest('batch', batch), ...mapValues(rates, scalar) }, random);
    return loss.data[0];
  }

  async fetch(): Promise<void> {
    await this.program?.fetch();
  }

  async release(): Promise<void> {
    const { program } = this;
    this.program = undefined;
    await program?.release();
  }

  private update(inputs: Tensors, dropout: Dropout): Tensors {
    const { value, gradients } = lossAndGradients(this.packing.unpackTensors(unnest('weights', inputs)), (weights) =>
      this.loss({ ...unnest('frozen', inputs), ...weights }, unnest('batch', inputs), dropout),
    );
    const packed = this.packing.packTensors(gradients);
    const scale = clippingScale(value, packed, this.options.maxGradientNorm);
    const meanFactor = scale.mul(1 - MEAN_DECAY);
    const squareFactor = scale.square().mul(1 - SQUARE_DECAY);
    const next: Tensors = {};
    for (const [pack, gradient] of Object.entries(packed)) {
      const before = inputs[`weights/${pack}`];
      const average = inputs[`average/${pack}`];
      const mean = inputs[`means/${pack}`].mul(MEAN_DECAY).add(gradient.mul(meanFactor));
      const square = inputs[`squares/${pack}`].mul(SQUARE_DECAY).add(gradient.mul(squareFactor).mul(gradient));
      const change = mean.div(square.sqrt().add(inputs.epsilon)).mul(inputs.stepSize);
      const weights = (this.options.weightDecay ? before.mul(inputs.decayFactor) : before).sub(change);
      next[`weights/${pack}`] = weights;
      next[`means/${pack}`] = mean;
      next[`squares/${pack}`] = square;
      if (average) next[`average/${pack}`] = weights.sub(average).mul(inputs.averageFactor).add(average);
    }
    return { loss: value, ...nest(NEXT, next) };
  }
}
