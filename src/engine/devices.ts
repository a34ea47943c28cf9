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

const UNSUPPORTED = ['gpu', 'cuda'];
const UNSUPPORTED_DETAIL = 'This version of Tracemark trains on the CPU only.';

/** Refuses a name that `openDevice` would, without loading anything. */
export function checkDeviceName(name: string): void {
  if (UNSUPPORTED.includes(name)) throw new Refusal(`The ${name} device cannot be used. ${UNSUPPORTED_DETAIL}`);
  if (name !== 'auto' && name !== 'cpu') throw new Refusal(`There is no device called "${name}". Use cpu or auto.`);
}

export async function openDevice(name = 'auto', threads = 1): Promise<Device> {
  checkDeviceName(name);
  // Loaded late, so that a runtime that does not load stops training and nothing else.
  const { CompiledProgram } = await import('./compiler/compiled-program');
  return {
    name: 'cpu',
    load: (computation) =>
      new CompiledProgram(computation, {
        executionProviders: ['cpu'],
        intraOpNumThreads: threads,
        logSeverityLevel: 3,
      }),
  };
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
