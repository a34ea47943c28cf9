// Relies on the private layout and fields of one version of the package: see test/engine/dependencies.test.ts.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import util from 'node:util';
import * as tf from '@tensorflow/tfjs';
import { messageOf } from '../../common/refusal';
import { EagerProgram } from '../eager-program';
import type { OpenedDevice } from './driver';

const PACKAGE = '@tensorflow/tfjs-node-gpu';
const BACKEND = 'tensorflow';
const load = createRequire(import.meta.url);

interface NativeBackend extends tf.KernelBackend {
  isUsingGpuDevice: boolean;
  binding: { TF_Version: string };
}

/** A copy whose install could not fetch or build its binding is skipped. */
function findPackage(): string | undefined {
  const chosen = process.env.TRACEMARK_CUDA;
  return (chosen ? [join(chosen, 'node_modules')] : (load.resolve.paths(PACKAGE) ?? []))
    .map((modules) => join(modules, PACKAGE))
    .find((folder) => existsSync(join(folder, 'lib', 'napi-v8', 'tfjs_binding.node')));
}

export function mayHaveHardware(): boolean {
  return findPackage() !== undefined && (process.platform !== 'linux' || existsSync('/dev/nvidiactl'));
}

function loadBackend(): NativeBackend {
  if (process.platform === 'darwin') throw new Error('There is no CUDA for macOS.');
  const folder = findPackage();
  if (!folder) {
    const where = process.env.TRACEMARK_CUDA ? ` in ${process.env.TRACEMARK_CUDA}` : '';
    throw new Error(`${PACKAGE} is not installed${where}. The Devices screen gives the steps.`);
  }
  // The package still calls these two, which Node 23 removed.
  Object.assign(util, { isArray: Array.isArray, isNullOrUndefined: (value: unknown) => value == null });
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
  // Otherwise TensorFlow takes all of the GPU's memory at once.
  process.env.TF_FORCE_GPU_ALLOW_GROWTH ??= 'true';
  // The package may bring a second copy of TensorFlow.js, which would warn of every kernel that it registers again.
  tf.enableProdMode();
  try {
    load(folder);
    return tf.findBackend(BACKEND) as NativeBackend;
  } catch (error) {
    throw new Error(`${PACKAGE} does not load: ${messageOf(error).split('\n')[0]}`, { cause: error });
  }
}

export async function open(): Promise<OpenedDevice> {
  const { binding, isUsingGpuDevice } = loadBackend();
  const hardware = isUsingGpuDevice ? 'with CUDA' : 'on the CPU, since it found no GPU with CUDA 11.2 and cuDNN 8.1';
  return {
    name: 'cuda',
    detail: `TensorFlow ${binding.TF_Version}, ${hardware}`,
    load: (computation) => new EagerProgram(BACKEND, computation),
    loadHolding: (computation, held) => new EagerProgram(BACKEND, computation, held),
  };
}
