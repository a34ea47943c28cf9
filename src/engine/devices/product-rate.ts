import { floats, scalar } from '../arrays';
import { loadHolding } from '../holding';
import type { Computation, Device } from '../program';
import { quickestSeconds } from './timing';

const SIDES = [64, 256, 1024, 2048, 4096];
/** A product that takes this long outweighs the cost of starting it, and the next size would keep the user waiting. */
const LONG_ENOUGH_SECONDS = 0.004;

/** It returns one value only, so that copying the result is not timed. */
const square: Computation = ({ matrix, x }) => ({ corner: matrix.matMul(matrix).slice([0, 0], [1, 1]).add(x) });

/** Billions of operations a second, in a product of square matrices as large as the device does quickly. */
export async function productRate(device: Device): Promise<number> {
  let best = 0;
  for (const side of SIDES) {
    const matrix = floats(side, side);
    matrix.data.fill(1 / side);
    const program = loadHolding(device, square, { matrix });
    const seconds = await quickestSeconds(() => program.run({ x: scalar(0) }), 0.2).finally(() => program.release());
    best = Math.max(best, (2 * side ** 3) / seconds / 1e9);
    if (seconds > LONG_ENOUGH_SECONDS) break;
  }
  return best;
}
