import { cpSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { normalizePath, type Plugin } from 'vite';
import { packFonts } from './src/pdf/font-files';

// On a busy machine this check prints a profile at whoever typed `npm start`.
const checks = { bundlerTimings: false };
const license = { fileName: 'licences.md' };

/**
 * ONNX Runtime is bundled, because its install script fetches CUDA libraries and fails where it cannot. Its code looks
 * for its binaries in `../bin`.
 */
const runtimeBinaries: Plugin = {
  name: 'runtime-binaries',
  writeBundle() {
    rmSync('out/bin', { recursive: true, force: true });
    cpSync('node_modules/onnxruntime-node/bin', 'out/bin', { recursive: true });
  },
};

/** What writing a PDF reads from beside its code: the fonts, HarfBuzz, and a table that pdfkit loads. */
const pdfFiles: Plugin = {
  name: 'pdf-files',
  writeBundle() {
    packFonts('node_modules', 'out/main');
    cpSync('node_modules/harfbuzzjs/dist/harfbuzz.wasm', 'out/main/harfbuzz.wasm');
    cpSync('node_modules/unicode-properties/data.trie', 'out/main/data.trie');
  },
};

/** They are nothing but declarations, so they need no compiling. */
const libraryTypes: Plugin = {
  name: 'library-types',
  writeBundle: () => cpSync('src/library/types.ts', 'out/main/library.d.ts'),
};

/** Lets the library keep its TensorFlow.js apart from its caller's. */
const tensorFlowGlobals: Plugin = {
  name: 'tensorflow-globals',
  enforce: 'pre',
  resolveId: (source, importer) =>
    source.endsWith('/global_util') && importer?.includes('tfjs-core')
      ? normalizePath(resolve('src/engine/tensorflow-globals.ts'))
      : null,
};

// Every package but SQLite's is a development dependency, and so is bundled.
export default defineConfig({
  main: {
    plugins: [runtimeBinaries, pdfFiles, libraryTypes, tensorFlowGlobals],
    // Its ES module declares `require`, which electron-vite declares again.
    resolve: { alias: { fflate: resolve('node_modules/fflate/lib/node.cjs') } },
    build: {
      license,
      // The command line and the workers also run on plain Node.
      target: 'node20.19',
      rolldownOptions: {
        checks,
        input: {
          main: 'src/main/main.ts',
          'api-process': 'src/main/api-process.ts',
          'desktop-worker': 'src/main/desktop-worker.ts',
          'node-worker': 'src/cli/node-worker.ts',
          'fold-thread': 'src/tracing/fold-thread.ts',
          cli: 'src/cli/cli.ts',
          library: 'src/library/index.ts',
        },
        // Chunks lie beside the entries, so that a path from `import.meta.url` means the same in all of them.
        output: { format: 'es', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      rolldownOptions: {
        checks,
        input: { preload: 'src/preload/preload.ts' },
        // A sandboxed preload cannot be an ES module.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'src/renderer',
    plugins: [svelte()],
    build: { license, rolldownOptions: { input: 'src/renderer/index.html', checks } },
  },
});
