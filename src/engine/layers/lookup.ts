import * as tf from '@tensorflow/tfjs';
import { withGradient } from './custom-operator';

/** Up to this many rows, a product with one-hot rows is faster than a scatter. */
const SMALL_TABLE = 8;

/** The rows of a [rows, width] table that `indices` name, as [indices.size, width]. */
export function lookup(table: tf.Tensor, indices: tf.Tensor): tf.Tensor {
  const flat = indices.reshape([-1]);
  const [rows] = table.shape;
  return withGradient(
    [table],
    () => ({ value: tf.gather(table, flat), saved: [flat] }),
    (upstream, [flat]) => [
      rows > 1 && rows <= SMALL_TABLE
        ? tf.matMul(tf.oneHot(flat, rows, 1, 0, 'float32'), upstream, true)
        : tf.scatterND(flat.reshape([-1, 1]), upstream, table.shape),
    ],
  );
}
