import * as tf from '@tensorflow/tfjs';
import { withGradient } from './custom-operator';
import { byRow, byTime, scan } from './scan';

/** Each is [batch * length, slots] or [batch * length, width]. */
export interface MemoryAccess {
  writeWeights: tf.Tensor;
  erase: tf.Tensor;
  add: tf.Tensor;
  readWeights: tf.Tensor;
}

const column = (values: tf.Tensor): tf.Tensor => values.expandDims(2);
const row = (values: tf.Tensor): tf.Tensor => values.expandDims(1);
const flat = (values: tf.Tensor): tf.Tensor => values.reshape([values.shape[0], -1]);

/**
 * A memory of [slots, width] that each step first erases from and adds to, and then reads: [batch * length, width].
 *
 * @param continues [batch, length]: 0 where a sequence starts, which puts `initial` back, else 1.
 */
export function writeThenRead(initial: tf.Tensor, access: MemoryAccess, continues: tf.Tensor): tf.Tensor {
  const [batch] = continues.shape;
  const inputs = [access.writeWeights, access.erase, access.add, access.readWeights];
  const masks = byTime(continues.reshape([-1, 1]), batch).expandDims(3);
  const zeroState = (): tf.Tensor => tf.zeros([batch, ...initial.shape]);

  // The state is the change from `initial`, so that zeroing it starts a sequence.
  return withGradient(
    [initial, ...inputs],
    () => {
      const sequences = inputs.map((input) => byTime(input, batch));
      const [reads, befores] = scan(
        ([change, mask, write, erase, add, read]) => {
          const before = change.mul(mask).add(initial);
          const after = before.add(column(write).mul(row(add).sub(before.mul(row(erase)))));
          return [after.sub(initial), flat(row(read).matMul(after)), before];
        },
        [zeroState()],
        [masks, ...sequences],
      );
      return { value: byRow(reads), saved: [masks, befores, ...sequences] };
    },
    (upstream, saved) => {
      const [dStarts, ...gradients] = scan(
        ([dNext, dRead, mask, before, write, erase, add, read]) => {
          const written = row(add).sub(before.mul(row(erase)));
          const after = before.add(column(write).mul(written));
          const dAfter = dNext.add(column(read).mul(row(dRead)));
          const dWritten = dAfter.mul(column(write));
          const dBefore = dAfter.sub(dWritten.mul(row(erase)));
          return [
            dBefore.mul(mask),
            tf.sub(1, mask).reshape([1, batch]).matMul(flat(dBefore)),
            dAfter.mul(written).sum(2),
            flat(row(write).matMul(dAfter.mul(before))).neg(),
            flat(row(write).matMul(dAfter)),
            flat(tf.matMul(row(dRead), after, false, true)),
          ];
        },
        [zeroState()],
        [byTime(upstream, batch), ...saved],
        true,
      );
      return [dStarts.sum(0).reshape(initial.shape), ...gradients.map(byRow)];
    },
  );
}
