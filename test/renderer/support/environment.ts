// Plain Node, with modules compiled as for the window. Compiled for a server, runes would not react to anything.
import type { Environment } from 'vitest/runtime';

export default {
  name: 'renderer',
  viteEnvironment: 'client',
  setup: () => ({ teardown() {} }),
} satisfies Environment;
