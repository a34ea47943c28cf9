import { Random } from '../common/random';
import { type NdArray, sizeOf } from './arrays';

const OFFSETS = 2 ** 18;
const pools = new Map<number, Float32Array>();

/**
 * A window on a fixed pool of draws, since drawing afresh would cost more than a small model's whole step.
 * A longer pool starts with the shorter one, so a mask does not depend on what was asked for earlier.
 */
export function dropoutMask(shape: number[], rate: number, random: Random): NdArray<Float32Array> {
  const size = sizeOf(shape);
  let pool = pools.get(rate);
  if (!pool || pool.length < size + OFFSETS) {
    const draws = new Random('dropout pool');
    pool = new Float32Array(2 * size + OFFSETS).map(() => (draws.chance(rate) ? 0 : 1 / (1 - rate)));
    pools.set(rate, pool);
  }
  const offset = random.below(OFFSETS);
  return { shape, data: pool.subarray(offset, offset + size) };
}
