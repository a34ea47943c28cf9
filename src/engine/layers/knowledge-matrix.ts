import * as tf from '@tensorflow/tfjs';
import { withGradient } from './custom-operator';
import { byRow, byTime, scan } from './scan';

/** What each step does to a matrix of [slots, width]. Only `gates` and `forgetting` have gradients. */
export interface MatrixSteps {
  /** [steps, slots]: how much of the gain each slot takes. */
  write: tf.Tensor;
  /** [steps, slots]: the weights of the reading that the gain depends on. */
  readBefore: tf.Tensor;
  /** [steps, slots]: those of the reading that is the result. */
  readAfter: tf.Tensor;
  /** [steps, width]: a dropout mask on the gain as it is written. */
  kept: tf.Tensor;
  /** [steps, 2 * width]: the terms of the gain's two gates that do not depend on the matrix. */
  gates: tf.Tensor;
  /** [steps, width]: the same for the forgetting gate. */
  forgetting: tf.Tensor;
}

export interface MatrixKernels {
  /** [width, 2 * width] */
  readingToGates: tf.Tensor;
  /** [width, width], like `slotToForgetting` */
  gainToForgetting: tf.Tensor;
  slotToForgetting: tf.Tensor;
}

const row = (values: tf.Tensor): tf.Tensor => values.expandDims(1);
/** [batch, slots] and [batch, slots, width] to [batch, width]. */
const read = (weights: tf.Tensor, matrix: tf.Tensor): tf.Tensor => row(weights).matMul(matrix).squeeze([1]);
/** [batch, slots] and [batch, width] to [batch, slots, width]. */
const spread = (weights: tf.Tensor, vector: tf.Tensor): tf.Tensor => weights.expandDims(2).matMul(row(vector));
const asRows = (values: tf.Tensor): tf.Tensor => values.reshape([-1, values.shape[values.rank - 1]]);

/**
 * LPKT's recurrence. The matrix starts at zero. At each step a gain is computed from a reading of it, every slot forgets
 * by a gate of its own and takes its share of the gain, and the matrix is read again: [batch * length, width].
 *
 * @param continues [batch, length]: 0 where a sequence starts, which clears the matrix, else 1.
 */
export function learnAndForget(steps: MatrixSteps, kernels: MatrixKernels, continues: tf.Tensor): tf.Tensor {
  const [batch] = continues.shape;
  const [, slots] = steps.write.shape;
  const { readingToGates, gainToForgetting, slotToForgetting } = kernels;
  const shape = [batch, slots, slotToForgetting.shape[0]];
  const masks = byTime(continues.reshape([-1, 1]), batch).expandDims(3);
  const access = [masks, ...[steps.write, steps.readBefore, steps.readAfter, steps.kept].map((x) => byTime(x, batch))];

  return withGradient(
    [steps.gates, steps.forgetting, readingToGates, gainToForgetting, slotToForgetting],
    () => {
      const [results, ...saved] = scan(
        ([last, gateTerms, forgettingTerms, mask, write, readBefore, readAfter, kept]) => {
          const before = last.mul(mask);
          const reading = read(readBefore, before);
          const gates = tf.fused.matMul({ a: reading, b: readingToGates, bias: gateTerms }).sigmoid();
          const [size, share] = tf.split(gates, 2, 1);
          const gain = size.mul(share);
          const common = tf.fused.matMul({ a: gain, b: gainToForgetting, bias: forgettingTerms });
          const retained = asRows(before).matMul(slotToForgetting).reshape(shape).add(row(common)).sigmoid();
          const after = retained.mul(before).add(spread(write, gain.mul(kept)));
          return [after, read(readAfter, after), reading, gates, gain, before, retained];
        },
        [tf.zeros(shape)],
        [byTime(steps.gates, batch), byTime(steps.forgetting, batch), ...access],
      );
      return {
        value: byRow(results),
        saved: [readingToGates, gainToForgetting, slotToForgetting, ...saved, ...access],
      };
    },
    (upstream, [toGates, fromGain, fromSlot, readings, gates, gains, ...sequences]) => {
      const gateSlopes = tf.concat([gains, gains], 2).mul(tf.sub(1, gates));
      const [toReading, toGain, toSlot] = [toGates, fromGain, fromSlot].map((kernel) => kernel.transpose());
      const everySlot = tf.ones([batch, slots]);
      const [dGates, dCommon, dFromSlot] = scan(
        ([dNext, dResult, gateSlope, before, retained, mask, write, readBefore, readAfter, kept]) => {
          const dAfter = dNext.add(spread(readAfter, dResult));
          const dKeeping = dAfter.mul(retained);
          const dForgetting = dKeeping.mul(before.sub(before.mul(retained)));
          const dCommon = read(everySlot, dForgetting);
          const dGain = tf.fused.matMul({ a: dCommon, b: toGain, bias: read(write, dAfter).mul(kept) });
          const dGates = tf.concat([dGain, dGain], 1).mul(gateSlope);
          const dBefore = tf.fused
            .matMul({ a: asRows(dForgetting), b: toSlot, bias: asRows(dKeeping) })
            .reshape(shape)
            .add(spread(readBefore, dGates.matMul(toReading)));
          return [dBefore.mul(mask), dGates, dCommon, tf.matMul(asRows(before), asRows(dForgetting), true)];
        },
        [tf.zeros(shape)],
        [byTime(upstream, batch), gateSlopes, ...sequences],
        true,
      );
      return [
        byRow(dGates),
        byRow(dCommon),
        tf.matMul(asRows(readings), asRows(dGates), true),
        tf.matMul(asRows(gains), asRows(dCommon), true),
        dFromSlot.sum(0),
      ];
    },
  );
}
