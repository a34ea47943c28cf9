import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf, Refusal } from '../common/refusal';

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

function findInstaller(): string {
  try {
    return createRequire(import.meta.url).resolve('electron/install.js');
  } catch {
    throw new Refusal('Electron is not installed');
  }
}

/** Electron's package holds no binary: its installer downloads one. */
function findElectron(): string {
  const executable = EXECUTABLES[process.platform] ?? 'electron';
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    if (existsSync(join(override, executable))) return join(override, executable);
    throw new Refusal(`ELECTRON_OVERRIDE_DIST_PATH names ${override}, which holds no ${executable}`);
  }

  const installer = findInstaller();
  const path = join(dirname(installer), 'dist', executable);
  if (!existsSync(path)) console.error('Downloading Electron. This happens once.');
  // Returns at once when the right version is there.
  const { status, stderr } = spawnSync(process.execPath, [installer], { encoding: 'utf8' });
  if (status === 0) return path;
  const cause = /^\w*Error.*/m.exec(stderr)?.[0];
  throw new Refusal(`Electron could not be downloaded${cause ? ` (${cause})` : ''}`);
}

export const runElectron = (): Promise<number> =>
  launchElectron(() => [findElectron(), fileURLToPath(new URL('../..', import.meta.url))]);

/** Runs the desktop app until it quits, and returns its exit code. Refuses, with the cause, if no window opens. */
export async function launchElectron(findCommand: () => string[]): Promise<number> {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) throw new Refusal('there is no display');

  const [executable, ...args] = findCommand();
  // Chromium refuses to start as root with its sandbox on.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const electron = spawn(executable, [...args, ...flags], {
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    // Editors built on Electron set this in their terminals.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });

  let windowAwaited = true;
  electron.once('message', () => (windowAwaited = false));
  const quit = (): void => {
    windowAwaited = false;
    // On Ctrl+C Electron has had its own signal, and would take a second as an order to skip its clean-up.
    setTimeout(() => electron.kill(), 1000).unref();
  };
  process.on('SIGINT', quit).on('SIGTERM', quit);
  try {
    const [code, signal] = await once(electron, 'exit').catch((error) => {
      throw new Refusal(`Electron could not be started (${messageOf(error)})`);
    });
    if (windowAwaited && code !== 0)
      throw new Refusal(`Electron ended as it started (${signal ?? `exit code ${code}`})`);
    return code ?? 1;
  } finally {
    process.off('SIGINT', quit).off('SIGTERM', quit);
  }
}
