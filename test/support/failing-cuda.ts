import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** A folder with a stand-in for the cuda package, which computes on the CPU and runs out of memory after so many steps. */
export function failingCudaFolder(folder: string, steps: number) {
  const root = join(folder, 'node_modules/@tensorflow/tfjs-node-gpu');
  mkdirSync(join(root, 'lib/napi-v8'), { recursive: true });
  writeFileSync(join(root, 'lib/napi-v8/tfjs_binding.node'), '');
  writeFileSync(
    join(root, 'index.js'),
    `const tf = require(${JSON.stringify(createRequire(import.meta.url).resolve('@tensorflow/tfjs'))});
    const extras = { isUsingGpuDevice: true, binding: { TF_Version: '0' } };
    tf.registerBackend('tensorflow', () => Object.assign(tf.findBackendFactory('cpu')(), extras));
    tf.copyRegisteredKernels('cpu', 'tensorflow');
    let steps = 0;
    // Each training step clips its gradients once.
    const maximum = tf.getKernel('Maximum', 'tensorflow');
    const compute = maximum.kernelFunc;
    maximum.kernelFunc = (given) => {
      if (++steps > ${steps}) throw new Error('OOM when allocating tensor');
      return compute(given);
    };`,
  );
  return folder;
}
