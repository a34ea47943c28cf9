import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const IS_BUNDLED = import.meta.filename.endsWith('.js');
const COMMAND_LINE = IS_BUNDLED ? join(import.meta.dirname, 'cli.js') : 'out/main/cli.js';

export interface Measurement {
  seconds: number;
  peakMegabytes: number;
  auc?: number;
  logLoss?: number;
  epochs?: number;
  /** The one that did the work. */
  device?: string;
  /** Of the matrix products that were timed. */
  gigaflops?: number;
}

/** The last act of a script that `measure` runs. */
export function print(result: object): void {
  console.log(JSON.stringify({ ...result, peakMegabytes: process.resourceUsage().maxRSS / 1024 }));
}

export async function secondsFor(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** The median time of a step, leaving out the first fifth, which compile and warm up. */
export async function medianStep(count: number, step: (index: number) => Promise<unknown>): Promise<number> {
  const times = [];
  for (let index = 0; index < count; index++) times.push(await secondsFor(() => step(index)));
  return median(times.slice(Math.ceil(count / 5)));
}

export const script = (name: string): string[] =>
  IS_BUNDLED
    ? [process.execPath, join(import.meta.dirname, `bench-${name}.js`)]
    : [process.execPath, '--import', 'tsx', `bench/${name}.ts`];

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Each measurement has a process of its own, so that none inherits another's memory or threads. */
export function measure<Result = Measurement>(
  [program, ...args]: string[],
  variables: Record<string, string> = {},
): Result {
  const env = { ...process.env, ...variables };
  return JSON.parse(execFileSync(program, args, { env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }));
}

/** `tracemark train`, timed from outside, so that starting Node and reading the files count. */
export function measureTraining(args: string[], deviceName = 'cpu'): Omit<Measurement, 'peakMegabytes'> {
  const started = performance.now();
  const command = [COMMAND_LINE, 'train', ...args, '--device', deviceName, '--json'];
  const { auc, device } = JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe' }));
  return { seconds: (performance.now() - started) / 1000, auc, device };
}
