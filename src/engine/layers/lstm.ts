import * as tf from '@tensorflow/tfjs';
import type { Tensors } from '../program';
import type { WeightSpecs } from '../weights';
import { withGradient } from './custom-operator';
import { dense, denseWeights } from './dense';
import { byRow, byTime, scan } from './scan';

export function lstmWeights(name: string, inputs: number, width: number): WeightSpecs {
  return {
    ...denseWeights(`${name}.input`, inputs, 4 * width),
    [`${name}.recurrent`]: { shape: [width, 4 * width], spread: 0.5 / Math.sqrt(width) },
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
  const blank = (): tf.Tensor[] => [tf.zeros([batch, width]), tf.zeros([batch, width])];
  const keeps = byTime(continues.reshape([-1, 1]), batch);
  const driven = dense(x, weights, `${name}.input`);

  return withGradient(
    [driven, recurrent],
    () => {
      const [outputs, ...saved] = scan(
        ([lastOutput, lastCell, drive, keep]) => {
          const [before, cellBefore] = [lastOutput.mul(keep), lastCell.mul(keep)];
          const [a, b, c, d] = tf.split(tf.fused.matMul({ a: before, b: recurrent, bias: drive }), 4, 1);
          const [input, forget, show, candidate] = [a.sigmoid(), b.sigmoid(), c.sigmoid(), d.tanh()];
          const cell = forget.mul(cellBefore).add(input.mul(candidate));
          const squashed = cell.tanh();
          const output = show.mul(squashed);
          return [output, cell, output, before, cellBefore, input, forget, show, candidate, squashed];
        },
        blank(),
        [byTime(driven, batch), keeps],
      );
      return { value: byRow(outputs), saved: [recurrent, keeps, ...saved] };
    },
    (upstream, [recurrent, keeps, befores, cellBefore, input, forget, show, candidate, squashed]) => {
      // Each node in a loop has a fixed cost at every step, so what needs no later step is computed for all at once.
      const toCell = show.mul(tanhSlope(squashed));
      const toDrive = tf.concat(
        [
          candidate.mul(sigmoidSlope(input)),
          cellBefore.mul(sigmoidSlope(forget)),
          squashed.mul(sigmoidSlope(show)),
          input.mul(tanhSlope(candidate)),
        ],
        2,
      );
      const backward = recurrent.transpose();
      const [dDrives] = scan(
        ([dNext, dNextCell, dOwn, keep, toCell, toDrive, toCellBefore]) => {
          const dOutput = dNext.add(dOwn);
          const dCell = dNextCell.add(dOutput.mul(toCell));
          const dDrive = tf.concat([dCell, dCell, dOutput, dCell], 1).mul(toDrive);
          return [dDrive.matMul(backward).mul(keep), dCell.mul(toCellBefore), dDrive];
        },
        blank(),
        [byTime(upstream, batch), keeps, toCell, toDrive, forget.mul(keeps)],
        true,
      );
      return [byRow(dDrives), tf.matMul(befores.reshape([-1, width]), dDrives.reshape([-1, 4 * width]), true)];
    },
  );
}
