import * as tf from '@tensorflow/tfjs';
import { withGradient } from './custom-operator';
import { byRow, byTime, scan } from './scan';

/** Each is [batch * length, slots] or [batch * length, width]. */
export interface MemoryAccess {
  writeShares: tf.Tensor;
  erase: tf.Tensor;
  add: tf.Tensor;
  readShares: tf.Tensor;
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
  const inputs = [access.writeShares, access.erase, access.add, access.readShares];
  const keeps = byTime(continues.reshape([-1, 1]), batch).expandDims(3);
  const blank = (): tf.Tensor => tf.zeros([batch, ...initial.shape]);

  // The state is the change from `initial`, so that zeroing it starts a sequence.
  return withGradient(
    [initial, ...inputs],
    () => {
      const sequences = inputs.map((input) => byTime(input, batch));
      const [reads, befores] = scan(
        ([change, keep, write, erase, add, read]) => {
          const before = change.mul(keep).add(initial);
          const after = before.add(column(write).mul(row(add).sub(before.mul(row(erase)))));
          return [after.sub(initial), flat(row(read).matMul(after)), before];
        },
        [blank()],
        [keeps, ...sequences],
      );
      return { value: byRow(reads), saved: [keeps, befores, ...sequences] };
    },
    (upstream, saved) => {
      const [dStarts, ...gradients] = scan(
        ([dNext, dRead, keep, before, write, erase, add, read]) => {
          const written = row(add).sub(before.mul(row(erase)));
          const after = before.add(column(write).mul(written));
          const dAfter = dNext.add(column(read).mul(row(dRead)));
          const dWritten = dAfter.mul(column(write));
          const dBefore = dAfter.sub(dWritten.mul(row(erase)));
          return [
            dBefore.mul(keep),
            tf.sub(1, keep).reshape([1, batch]).matMul(flat(dBefore)),
            dAfter.mul(written).sum(2),
            flat(row(write).matMul(dAfter.mul(before))).neg(),
            flat(row(write).matMul(dAfter)),
            flat(tf.matMul(row(dRead), after, false, true)),
          ];
        },
        [blank()],
        [byTime(upstream, batch), ...saved],
        true,
      );
      return [dStarts.sum(0).reshape(initial.shape), ...gradients.map(byRow)];
    },
  );
}
