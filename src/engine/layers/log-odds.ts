import * as tf from '@tensorflow/tfjs';

/** Keeps both logarithms finite where a chance has rounded to 0 or 1. */
const MARGIN = 1e-6;

export const logOdds = (chances: tf.Tensor): tf.Tensor =>
  chances
    .add(MARGIN)
    .log()
    .sub(tf.sub(1 + MARGIN, chances).log());
