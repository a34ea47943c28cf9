import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runCommand, startServing } from '../support/command';
import { temporaryFolder } from '../support/temporary-folder';

/** A folder with a shell script in Electron's place. */
function electronThat(script: string) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'electron'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: folder };
}

describe.runIf(process.platform === 'linux')('tracemark with no command', () => {
  test.each([
    ['there is no display', () => ({ DISPLAY: undefined, WAYLAND_DISPLAY: undefined })],
    ['which holds no electron', () => ({ DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: temporaryFolder() })],
    ['Electron ended as it started (exit code 127)', () => electronThat('exit 127')],
  ])('says "%s" and serves instead', async (cause, environment) => {
    const { url, child, stderr } = await startServing([], { TRACEMARK_HOME: temporaryFolder(), ...environment() });
    expect((await fetch(url)).status).toBe(200);
    child.kill();
    expect(await stderr).toContain(cause);
  });

  test('starts Electron on the app, with its sandbox unless run as root', async () => {
    const env = { ...electronThat('echo "$*$ELECTRON_RUN_AS_NODE"'), ELECTRON_RUN_AS_NODE: '1' };
    const flags = process.getuid!() === 0 ? ' --no-sandbox' : '';
    expect(await runCommand([], env)).toEqual({ code: 0, stdout: `${process.cwd()}/${flags}\n`, stderr: '' });
  });
});
