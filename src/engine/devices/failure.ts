import { messageOf, Refusal } from '../../common/refusal';
import { loadHolding } from '../holding';
import type { Device } from '../program';

/** A device other than the CPU stopped working, or ran out of memory. The CPU can go on from the last checkpoint. */
export class DeviceFailure extends Refusal {
  constructor(device: string, cause: unknown) {
    super(`The ${device} device failed (${messageOf(cause).trim().split('\n')[0].slice(-300)}).`, { cause });
  }
}

/** Turns a device's errors into `DeviceFailure`s. Errors from `release` are ignored, as they would hide the first. */
export function withDeviceFailures(device: Device): Device {
  const fail = (error: unknown): never => {
    throw new DeviceFailure(device.name, error);
  };
  return {
    name: device.name,
    load(computation) {
      const program = device.load(computation);
      return { run: (...given) => program.run(...given).catch(fail), release: () => program.release().catch(() => {}) };
    },
    loadHolding(computation, held) {
      const program = loadHolding(device, computation, held);
      return {
        run: (...given) => program.run(...given).catch(fail),
        fetch: () => program.fetch().catch(fail),
        release: () => program.release().catch(() => {}),
      };
    },
  };
}
