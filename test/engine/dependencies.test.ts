// What the engine needs of its dependencies beyond their documented behaviour.
import { createRequire } from 'node:module';
import * as tf from '@tensorflow/tfjs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { floats } from '../../src/engine/arrays';
import { inPlaceSession, runInPlace } from '../../src/engine/compiler/in-place';
import { tensorOf } from '../../src/engine/compiler/sessions';
import { OUTPUTS, trace } from '../../src/engine/compiler/trace';
import { openDevice } from '../../src/engine/devices';
import type { Computation } from '../../src/engine/program';
import { selectBackend } from '../../src/engine/select-backend';
import { wholes } from '../support/eager';

const load = createRequire(import.meta.url);
const addOne: Computation = ({ x }) => ({ y: x.add(1) });

async function cpuProgram(computation: Computation) {
  const program = (await openDevice('cpu')).load(computation);
  onTestFinished(() => program.release());
  return program;
}

describe('onnxruntime-node', () => {
  it('is the version that was checked', () => {
    const advice =
      'See whether its binding still copies outputs that it was given. If not, delete src/engine/compiler/in-place.ts. ' +
      'If so, check that the other tests here pass and that the memory of fine-tuning stays level. Then update this version';
    expect(load('onnxruntime-node/package.json').version, advice).toBe('1.31.1');
  });

  it("writes an output over the caller's array, even when that is also the input", async () => {
    const program = await cpuProgram(addOne);
    const x = { shape: [3], data: Float32Array.of(1, 2, 3) };
    await program.run({ x }, undefined, { y: x });
    const { y } = await program.run({ x }, undefined, { y: x });
    expect([...x.data]).toEqual([3, 4, 5]);
    expect(y.data).toBe(x.data);
  });

  it('stops before it copies any output', async () => {
    const x = floats(2 ** 23);
    const tensor = tensorOf(x);
    const session = await inPlaceSession(trace(addOne, { x }, false, 'cpu').onnx, {});
    onTestFinished(() => session.release());
    const run = vi.spyOn(session, 'run');

    const before = process.memoryUsage().arrayBuffers;
    await runInPlace(session, { x: tensor }, { [`${OUTPUTS}/y`]: tensor });
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(x.data.byteLength / 2);
    await expect(run.mock.results[0].value).rejects.toThrow(/^Non tensor type/);
    expect(x.data.at(-1)).toBe(1);
  });

  it('still reports a real error from a run in place', async () => {
    const program = await cpuProgram(({ table, rows }) => ({ found: tf.gather(table, rows) }));
    const inputs = { table: floats(2, 3), rows: wholes([1], [7]) };
    await expect(program.run(inputs, undefined, { found: floats(1, 3) })).rejects.toThrow(/out of data bounds/);
  });
});

describe('TensorFlow.js', () => {
  it('switches backend before `setBackend` returns', () => {
    for (const name of ['cpu', 'onnx-graph', 'cpu']) {
      selectBackend(name);
      expect(tf.backend()).toBe(tf.findBackend(name));
    }
  });

  it('is the version that was checked, like its CUDA package', () => {
    const advice =
      'Check what src/engine/devices/cuda.ts reads: the path of tfjs_binding.node, isUsingGpuDevice, ' +
      'binding.TF_Version, and the functions that it adds to node:util. Then update this version';
    const cuda = load('../../package.json').optionalDependencies['@tensorflow/tfjs-node-gpu'];
    expect([tf.version.tfjs, cuda], advice).toEqual(['4.22.0', '4.22.0']);
  });
});
