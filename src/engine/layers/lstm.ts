import * as tf from '@tensorflow/tfjs';
import type { Tensors } from '../program';
import type { WeightSpecs } from '../weights';
import { withGradient } from './custom-operator';
import { dense, denseWeights } from './dense';
import { byRow, byTime, scan } from './scan';

/** @param inputs Their width, or `projected` if they come as terms of the four gates, as a one-hot input's lookup does. */
export function lstmWeights(name: string, inputs: number | 'projected', width: number): WeightSpecs {
  return {
    ...(inputs === 'projected'
      ? { [`${name}.bias`]: { shape: [4 * width] } }
      : denseWeights(`${name}.input`, inputs, 4 * width)),
    [`${name}.recurrent`]: { shape: [width, 4 * width], standardDeviation: 0.5 / Math.sqrt(width) },
  };
}

const sigmoidSlope = (gate: tf.Tensor): tf.Tensor => gate.sub(gate.square());
const tanhSlope = (value: tf.Tensor): tf.Tensor => tf.sub(1, value.square());

/**
 * A long short-term memory: [batch * length, inputs] to [batch * length, width].
 *
 * @param continues [batch, length]: 0 where a sequence starts, which clears the state, else 1.
 */
export function lstm(x: tf.Tensor, continues: tf.Tensor, weights: Tensors, name: string): tf.Tensor {
  const recurrent = weights[`${name}.recurrent`];
  const [batch] = continues.shape;
  const [width] = recurrent.shape;
  const zeroState = (): tf.Tensor[] => [tf.zeros([batch, width]), tf.zeros([batch, width])];
  const masks = byTime(continues.reshape([-1, 1]), batch);
  const projected = `${name}.bias` in weights ? x.add(weights[`${name}.bias`]) : dense(x, weights, `${name}.input`);

  return withGradient(
    [projected, recurrent],
    () => {
      const [outputs, ...saved] = scan(
        ([lastOutput, lastCell, projection, mask]) => {
          const before = lastOutput.mul(mask);
          const cellBefore = lastCell.mul(mask);
          const gates = tf.split(tf.fused.matMul({ a: before, b: recurrent, bias: projection }), 4, 1); // each [batch, width]
          const [input, forget, outputGate] = gates.slice(0, 3).map((gate) => gate.sigmoid());
          const candidate = gates[3].tanh();
          const cell = forget.mul(cellBefore).add(input.mul(candidate));
          const tanhCell = cell.tanh();
          const output = outputGate.mul(tanhCell);
          return [output, cell, output, before, cellBefore, input, forget, outputGate, candidate, tanhCell];
        },
        zeroState(),
        [byTime(projected, batch), masks],
      );
      return { value: byRow(outputs), saved: [recurrent, masks, ...saved] };
    },
    (upstream, [recurrent, masks, befores, cellBefore, input, forget, outputGate, candidate, tanhCell]) => {
      // Each node in a loop has a fixed cost at every step, so what needs no later step is computed for all at once.
      const toCell = outputGate.mul(tanhSlope(tanhCell));
      const toGates = tf.concat(
        [
          candidate.mul(sigmoidSlope(input)),
          cellBefore.mul(sigmoidSlope(forget)),
          tanhCell.mul(sigmoidSlope(outputGate)),
          input.mul(tanhSlope(candidate)),
        ],
        2,
      );
      const transposed = recurrent.transpose();
      const [dGatesByTime] = scan(
        ([dNext, dNextCell, dOwn, mask, toCell, toGates, toCellBefore]) => {
          const dOutput = dNext.add(dOwn);
          const dCell = dNextCell.add(dOutput.mul(toCell));
          const dGates = tf.concat([dCell, dCell, dOutput, dCell], 1).mul(toGates);
          return [dGates.matMul(transposed).mul(mask), dCell.mul(toCellBefore), dGates];
        },
        zeroState(),
        [byTime(upstream, batch), masks, toCell, toGates, forget.mul(masks)],
        true,
      );
      return [
        byRow(dGatesByTime),
        tf.matMul(befores.reshape([-1, width]), dGatesByTime.reshape([-1, 4 * width]), true),
      ];
    },
  );
}
