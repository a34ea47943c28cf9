import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

let python = process.env.TRACEMARK_PYTHON;

function install(): string {
  const program = join('bench', '.venv', process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
  console.error('Checking the peers in bench/.venv. The first time, this downloads PyTorch.');
  if (!existsSync(program)) execFileSync('python3', ['-m', 'venv', 'bench/.venv'], { stdio: 'inherit' });
  const pip = (...args: string[]): unknown =>
    execFileSync(program, ['-m', 'pip', 'install', '--quiet', ...args], { stdio: 'inherit' });
  pip('-r', 'bench/requirements.txt');
  // Its wheel is plain Python. Only a build from source, beside NumPy, has the far quicker C++ core.
  pip('--no-build-isolation', '--no-binary', 'pyBKT', 'pyBKT');
  return program;
}

/** The command of a peer's script, in TRACEMARK_PYTHON or else in a Python that is set up in bench/.venv. */
export const peerScript = (name: string): string[] => [(python ??= install()), join(import.meta.dirname, `${name}.py`)];
