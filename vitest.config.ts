import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default keeps a core free, which on two cores runs one file at a time.
    maxWorkers: Math.min(4, availableParallelism()),
    // Files run side by side, so a model's threads would only wait for each other.
    env: { TRACEMARK_THREADS: '1' },
  },
});
