import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

const electron = process.env.ELECTRON_OVERRIDE_DIST_PATH;
const binding = process.env.TRACEMARK_TEST_BINDING;

/** Electron's software Vulkan driver and a CPU build of TensorFlow stand in for GPUs. A process reads these as it starts. */
const standIns = {
  LD_LIBRARY_PATH: [electron, binding && join(binding, 'tensorflow/lib'), process.env.LD_LIBRARY_PATH]
    .filter(Boolean)
    .join(delimiter),
  ...(electron && { VK_ICD_FILENAMES: join(electron, 'vk_swiftshader_icd.json') }),
  ...(binding && { TRACEMARK_CUDA: binding }),
};

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default keeps a core free, which on two cores runs one file at a time.
    maxWorkers: Math.min(4, availableParallelism()),
    env: {
      // Files run side by side, so a model's threads would only wait for each other.
      TRACEMARK_THREADS: '1',
      // A downloaded grader would become current, and slow every test. Those that want one use `realStore`.
      TRACEMARK_MODELS: '',
      TRACEMARK_TEST_MODELS: process.env.TRACEMARK_MODELS ?? '',
    },
    projects: [
      { extends: true, test: { name: 'devices', include: ['test/devices/*.test.ts'], env: standIns } },
      {
        extends: true,
        plugins: [svelte({ configFile: false })],
        resolve: { conditions: ['browser'] },
        test: {
          name: 'renderer',
          include: ['test/renderer/**/*.test.ts'],
          environment: './test/renderer/support/environment.ts',
          setupFiles: 'test/renderer/support/setup.ts',
        },
      },
      {
        extends: true,
        test: { name: 'rest', include: ['test/**/*.test.ts'], exclude: ['test/{devices,renderer}/**'] },
      },
    ],
  },
});
