import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '../common/refusal';
import { mayUseAccelerator } from '../engine/devices';
import { DeviceFailure } from '../engine/devices/failure';
import { agrees } from './agrees';

export interface DeviceOptions {
  device?: string;
  checkpointFolder?: string;
}

/** Keeps checkpoints of work that may leave the CPU, and offers to go on from them there if its device fails. */
export async function withCpuFallback<T>(
  options: DeviceOptions,
  work: (options: DeviceOptions) => Promise<T>,
): Promise<T> {
  const given = options.checkpointFolder;
  if (given && (await stat(given).catch(() => undefined))?.isFile())
    throw new Refusal(`${given} is a file. Give --checkpoints a folder.`);
  if (!(await mayUseAccelerator(options.device))) return work(options);
  const checkpointFolder = given ?? (await mkdtemp(join(tmpdir(), 'tracemark-checkpoints-')));
  const advice = `add --device cpu --checkpoints "${checkpointFolder}" to the same command`;
  // Said in advance, since a GPU driver can kill the process without any message.
  if (!given) console.error(`If the GPU fails, ${advice} to go on.`);
  let keep = given !== undefined;
  try {
    return await work({ ...options, checkpointFolder });
  } catch (error) {
    if (!(error instanceof DeviceFailure)) throw error;
    if (await agrees(`${error.message} Go on with the CPU?`)) return await work({ device: 'cpu', checkpointFolder });
    keep = true;
    throw new Refusal(`${error.message} To go on from the last checkpoint, ${advice}.`);
  } finally {
    if (!keep) await rm(checkpointFolder, { recursive: true, force: true });
  }
}
