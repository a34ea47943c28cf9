// Puts the benchmark beside the built command line, for a machine that has Node but no packages and no network.
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';

const SCRIPTS = ['run', 'tracing', 'bert-on-device'];

// The build then holds more than the product, so the next command that needs it builds it again.
rmSync('out/inputs.sha256', { force: true });
await build({
  configFile: false,
  logLevel: 'warn',
  resolve: { alias: { fflate: resolve('node_modules/fflate/lib/node.cjs') } },
  ssr: { noExternal: true, external: ['libsql', '@playwright/test', 'electron'] },
  build: {
    ssr: true,
    target: 'node20.19',
    outDir: 'out/main',
    emptyOutDir: false,
    rolldownOptions: {
      input: Object.fromEntries(SCRIPTS.map((name) => [name, `bench/${name}.ts`])),
      output: { format: 'es', entryFileNames: 'bench-[name].js', chunkFileNames: 'bench-[name]-[hash].js' },
    },
  },
});
for (const name of readdirSync('bench').filter((name) => /\.(py|json)$/.test(name)))
  cpSync(`bench/${name}`, `out/main/${name}`);
