import { existsSync, mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { Scratch } from '../e2e/support/files';
import { ROOT } from '../e2e/support/programs';
import { expectDemoAndServe, run } from './command';
import { expectLibraryLikePredict } from './library';

const sources: Record<string, (scratch: Scratch) => Promise<string>> = {
  'the tarball': async (scratch) => {
    const { stdout } = await run('npm', ['pack', '--silent', '--pack-destination', scratch.folder], { cwd: ROOT });
    return scratch.path(stdout.trim());
  },
  'a git URL': async () => `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`,
};

for (const [name, sourceIn] of Object.entries(sources)) {
  test(`npm install -g of ${name} gives a tracemark that works from any folder`, async () => {
    const scratch = new Scratch();
    const cwd = scratch.path('elsewhere');
    const prefix = scratch.path('global');
    mkdirSync(cwd);
    // A user's shell has none of the variables of this checkout's npm and tests. The prefix spares the machine's own.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(npm_|TRACEMARK_|ELECTRON_|INIT_CWD)/.test(name),
    );
    const env = { ...Object.fromEntries(inherited), npm_config_prefix: prefix, XDG_DATA_HOME: scratch.home };
    try {
      await run('npm', ['install', '-g', await sourceIn(scratch)], { cwd, env });
      await expectDemoAndServe(`${prefix}/bin/tracemark`, { cwd, env });
      if (name === 'the tarball') await expectLibraryLikePredict(prefix, { cwd, env });
      // Only the workaround in scripts/prepare.js nests this package. If npm no longer triggers it, it can be deleted.
      const nested = `${prefix}/lib/node_modules/tracemark/node_modules/libsql/node_modules/@neon-rs/load`;
      expect(existsSync(nested), 'whether the workaround in scripts/prepare.js ran').toBe(name === 'a git URL');
    } finally {
      scratch.remove();
    }
  });
}
