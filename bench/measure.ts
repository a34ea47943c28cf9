import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

export interface Measurement {
  seconds: number;
  peakMegabytes: number;
  auc?: number;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Each measurement has a process of its own, so that none inherits another's memory or threads. */
export function measure([program, ...args]: string[]): Measurement {
  return JSON.parse(execFileSync(program, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }));
}

/** A Python that has the peers: TRACEMARK_PYTHON, or else one that is set up in bench/.venv. */
export function peerPython(): string {
  if (process.env.TRACEMARK_PYTHON) return process.env.TRACEMARK_PYTHON;
  const python = join('bench', '.venv', process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
  console.error('Checking the peers in bench/.venv. The first time, this downloads PyTorch.');
  if (!existsSync(python)) execFileSync('python3', ['-m', 'venv', 'bench/.venv'], { stdio: 'inherit' });
  execFileSync(python, ['-m', 'pip', 'install', '--quiet', '-r', 'bench/requirements.txt'], { stdio: 'inherit' });
  return python;
}
