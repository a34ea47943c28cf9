import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../support/temporary-folder';

// Slow enough that two scripts started together would overlap.
const NPM = `#!/bin/sh
echo "$1" >> calls
echo chatter
[ -e broken ] && exit 1
sleep 0.3
if [ "$1" = ci ]; then mkdir -p node_modules; cp package-lock.json node_modules/.package-lock.json
else mkdir -p out/main out/renderer; touch out/main/cli.js; fi
`;

/** A fresh clone in miniature, with an npm that only records its calls and leaves their traces. */
function checkout() {
  const root = temporaryFolder();
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
  };
  const lock = (packages: object) => write('package-lock.json', JSON.stringify({ packages: { '': {}, ...packages } }));
  for (const file of ['scripts/ready.js', 'package.json']) cpSync(file, join(root, file));
  write('bin/npm', NPM);
  write('src/deep/file.ts', '1');
  lock({ 'node_modules/a': { version: '1.0.0' } });

  const env = { ...process.env, PATH: join(root, 'bin') + delimiter + process.env.PATH };
  /** Returns the npm commands that `copies` of the script, started together, ran between them. */
  async function ready(copies = 1) {
    write('calls', '');
    const run = () => promisify(execFile)(process.execPath, [join(root, 'scripts/ready.js')], { env });
    for (const { stdout } of await Promise.all(Array.from({ length: copies }, run))) expect(stdout).toBe('');
    return readFileSync(join(root, 'calls'), 'utf8').split('\n').filter(Boolean);
  }
  return { root, write, lock, ready };
}

describe.skipIf(process.platform === 'win32')('ready.js', () => {
  test('does each step once, however many ask at the same time', async () => {
    const { ready } = checkout();
    expect(await ready(3)).toEqual(['ci', 'run']);
    expect(await ready()).toEqual([]);
  });

  test('redoes only what has gone stale', async () => {
    const { write, lock, ready } = checkout();
    await ready();
    write('src/deep/file.ts', '2');
    expect(await ready()).toEqual(['run']);
    lock({ 'node_modules/a': { version: '1.0.0' }, 'node_modules/for-a-mac': { version: '1.0.0', optional: true } });
    expect(await ready()).toEqual(['run']);
    lock({ 'node_modules/a': { version: '2.0.0' } });
    expect(await ready()).toEqual(['ci', 'run']);
  });

  test('fails when a step does, and is not held up by that next time', async () => {
    const { root, write, ready } = checkout();
    write('broken', '');
    await expect(ready()).rejects.toThrow(/"npm ci .*" failed/);
    expect(existsSync(join(root, 'out/main'))).toBe(false);
    rmSync(join(root, 'broken'));
    expect(await ready()).toEqual(['ci', 'run']);
  });
});
