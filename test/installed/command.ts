import { execFile, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { connect } from '../support/connect';

export const run = promisify(execFile);

/** Runs `demo` and `serve` of an installed `tracemark`, in a folder that has nothing to do with it. */
export async function expectDemoAndServe(command: string, options: SpawnOptions & { cwd: string }) {
  const { stdout } = await run(command, ['demo', '--set', 'epochs=1'], options);
  expect(stdout).toContain('Open the report');
  expect(readFileSync(join(options.cwd, 'tracemark-demo.html'), 'utf8')).toContain('<svg');

  const server = spawn(command, ['serve'], { ...options, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  try {
    const [url] = await once(createInterface(server.stdout), 'line');
    expect(await (await fetch(url)).text()).toContain('<title>Tracemark</title>');
    expect(await connect(url).training.devices()).toContainEqual(
      expect.objectContaining({ name: 'cpu', available: true }),
    );
  } finally {
    server.kill();
  }
  expect(await exited).toEqual([0, null]);
}
