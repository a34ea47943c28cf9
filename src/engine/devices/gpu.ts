import { existsSync } from 'node:fs';
import { messageOf } from '../../common/refusal';
import { scalar } from '../arrays';
import { GpuProgram } from '../compiler/gpu-program';
import type { OpenedDevice } from './driver';

const INTERFACES: Record<string, string> = { darwin: 'Metal', win32: 'Direct3D 12' };
const INTERFACE = INTERFACES[process.platform] ?? 'Vulkan';

export function mayHaveHardware(): boolean {
  return process.platform !== 'linux' || ['/dev/dri', '/dev/nvidiactl', '/dev/dxg'].some(existsSync);
}

export async function open(): Promise<OpenedDevice> {
  const probe = new GpuProgram(({ x }) => ({ doubled: x.add(x) }));
  try {
    await probe.run({ x: scalar(1) });
  } catch (error) {
    const advice = `No graphics driver with ${INTERFACE} was found. Install or update the driver of this computer's GPU.`;
    throw new Error(/adapter/i.test(messageOf(error)) ? advice : `WebGPU does not start: ${messageOf(error)}`, {
      cause: error,
    });
  } finally {
    await probe.release();
  }
  return {
    name: 'gpu',
    detail: `WebGPU, through ${INTERFACE}${mayHaveHardware() ? '' : ', on a software driver'}`,
    load: (computation) => new GpuProgram(computation),
    loadHolding: (computation, held) => new GpuProgram(computation, held),
  };
}
