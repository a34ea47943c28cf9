import { availableParallelism, cpus } from 'node:os';
import { Refusal } from '../../common/refusal';
import { countOf } from '../../common/wording';
import { CompiledProgram } from '../compiler/compiled-program';
import type { ModelSize, OpenedDevice } from './driver';

/** Each operator takes too little time to gain from more threads than these. */
const USEFUL_THREADS = { small: 2, large: 8 };

export function threadCount(size: ModelSize): number {
  const given = process.env.TRACEMARK_THREADS;
  if (!given) return Math.min(availableParallelism(), USEFUL_THREADS[size]);
  if (/^[1-9]\d{0,2}$/.test(given)) return Number(given);
  throw new Refusal(`TRACEMARK_THREADS must be a whole number from 1 to 999, not "${given}".`);
}

/**
 * @param keepsMemory Between runs, which spares the system clearing fresh pages for every operator. Each shape's session
 * keeps its own, so a large model's would add up, in blocks large enough for Electron to end the process.
 */
export async function open(
  size: ModelSize,
  keepsMemory = size === 'small',
  threads = threadCount(size),
): Promise<OpenedDevice> {
  const options = {
    executionProviders: ['cpu'],
    intraOpNumThreads: threads,
    enableCpuMemArena: keepsMemory,
    enableMemPattern: keepsMemory,
    logSeverityLevel: 3 as const,
    // Each shape has its own session and threads, which would otherwise spin against the next one's.
    extra: { session: { force_spinning_stop: '1' } },
  };
  return {
    name: 'cpu',
    detail: `${cpus()[0]?.model.trim() ?? 'This processor'}, ${countOf(availableParallelism(), 'core')}`,
    load: (computation) => new CompiledProgram(computation, options),
  };
}
