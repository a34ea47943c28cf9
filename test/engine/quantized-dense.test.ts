import { describe, expect, it } from 'vitest';
import { Random } from '../../src/common/random';
import { floats } from '../../src/engine/arrays';
import { openDevice } from '../../src/engine/devices';
import { quantizedDense, quantizedKernel, rotated } from '../../src/engine/layers/quantized-dense';
import type { Tensors } from '../../src/engine/program';
import { eagerDevice, expectClose, expectCompiledLikeEager, normals, runOnce } from '../support/eager';

const WIDTH = 128;
const random = new Random('quantized');
const kernel = normals(random, 24, WIDTH);
const bias = normals(random, 24);
const layer = (inputs: Tensors) => ({ out: quantizedDense(inputs.rows, inputs, 'layer') });

async function weightsOf(given = kernel) {
  const turned = await runOnce(eagerDevice, (inputs) => ({ kernel: rotated(inputs.given).transpose() }), { given });
  return { ...quantizedKernel('layer', turned.kernel), 'layer.bias': bias };
}

const inFloats = (rows: typeof kernel, given = kernel) =>
  runOnce(eagerDevice, (inputs) => ({ out: inputs.rows.matMul(inputs.given, false, true).add(inputs.bias) }), {
    rows,
    given,
    bias,
  });

describe('a dense layer in 8-bit products', () => {
  it('compiles to what TensorFlow.js computes', async () => {
    await expectCompiledLikeEager(layer, { ...(await weightsOf()), rows: normals(random, 5, WIDTH) }, 1e-3);
  });

  it('is close to the float layer, for large rows, small ones and zeros alike', async () => {
    for (const size of [1000, 0.001, 0]) {
      const rows = normals(random, 5, WIDTH);
      rows.data = rows.data.map((value) => value * size);
      expectClose(
        await runOnce(await openDevice('cpu'), layer, { ...(await weightsOf()), rows }),
        await inFloats(rows),
        0.03,
      );
    }
  });

  it('does not saturate where every product is the largest there can be', async () => {
    // The rotation spreads one value evenly over its block.
    const spikes = (count: number) => ({
      shape: [count, WIDTH],
      data: floats(count, WIDTH).data.map((_, index) => (index % 64 ? 0 : 9)),
    });
    const inputs = { ...(await weightsOf(spikes(24))), rows: spikes(2) };
    expectClose(await runOnce(await openDevice('cpu'), layer, inputs), await inFloats(spikes(2), spikes(24)), 1e-4);
  });

  it('gives a row the same digits beside any other', async () => {
    const rows = normals(random, 3, WIDTH);
    const weights = await weightsOf();
    const before = await runOnce(await openDevice('cpu'), layer, { ...weights, rows });
    rows.data.fill(500, WIDTH);
    const after = await runOnce(await openDevice('cpu'), layer, { ...weights, rows });
    expect(after.out.data.slice(0, 24)).toEqual(before.out.data.slice(0, 24));
  });
});
