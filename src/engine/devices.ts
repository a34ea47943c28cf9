import { availableParallelism, cpus } from 'node:os';
import { messageOf, Refusal } from '../common/refusal';
import { countOf } from '../common/words';
import { scalar } from './arrays';
import type { Device } from './program';

export interface DeviceStatus {
  name: string;
  available: boolean;
  /** What it runs on, or why it does not. */
  detail: string;
}

/** A model of some thousands of weights, or of many millions. */
export type ModelSize = 'small' | 'large';

/** Operators are too short to share among more. */
const USEFUL_THREADS = { small: 2, large: 8 };
const UNSUPPORTED = ['gpu', 'cuda'];
const UNSUPPORTED_DETAIL = 'This version of Tracemark trains on the CPU only.';

/** Refuses a name that `openDevice` would, without loading anything. */
export function checkDeviceName(name: string): void {
  if (UNSUPPORTED.includes(name)) throw new Refusal(`The ${name} device cannot be used. ${UNSUPPORTED_DETAIL}`);
  if (name !== 'auto' && name !== 'cpu') throw new Refusal(`There is no device called "${name}". Use cpu or auto.`);
}

function threadCount(size: ModelSize): number {
  const given = process.env.TRACEMARK_THREADS;
  if (!given) return Math.min(availableParallelism(), USEFUL_THREADS[size]);
  if (/^[1-9]\d{0,2}$/.test(given)) return Number(given);
  throw new Refusal(`TRACEMARK_THREADS must be a whole number from 1 to 999, not "${given}".`);
}

export async function openDevice(name = 'auto', size: ModelSize = 'small'): Promise<Device> {
  checkDeviceName(name);
  // Loaded late, so that a runtime that does not load stops training and nothing else.
  const { CompiledProgram } = await import('./compiler/compiled-program');
  const threads = threadCount(size);
  const options = {
    executionProviders: ['cpu'],
    intraOpNumThreads: threads,
    // Each shape's session would keep an arena of its own, in blocks large enough for Electron to end the process.
    enableCpuMemArena: size === 'small',
    enableMemPattern: size === 'small',
    logSeverityLevel: 3 as const,
    // Each shape has its own session and threads, which would otherwise spin against the next one's.
    extra: { session: { force_spinning_stop: '1' } },
  };
  return { name: 'cpu', load: (computation) => new CompiledProgram(computation, options) };
}

async function tryCpu(): Promise<DeviceStatus> {
  try {
    const program = (await openDevice('cpu')).load(({ x }) => ({ doubled: x.add(x) }));
    await program.run({ x: scalar(1) });
    await program.release();
    const detail = `${cpus()[0]?.model.trim() ?? 'This processor'}, ${countOf(availableParallelism(), 'core')}`;
    return { name: 'cpu', available: true, detail };
  } catch (error) {
    return { name: 'cpu', available: false, detail: `ONNX Runtime does not run here: ${messageOf(error)}` };
  }
}

export async function listDevices(): Promise<DeviceStatus[]> {
  return [await tryCpu(), ...UNSUPPORTED.map((name) => ({ name, available: false, detail: UNSUPPORTED_DETAIL }))];
}
