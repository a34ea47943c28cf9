import { messageOf, Refusal } from '../common/refusal';
import type { Driver, ModelSize } from './devices/driver';
import { withDeviceFailures } from './devices/failure';
import type { Device } from './program';

export type { ModelSize };

export interface DeviceStatus {
  name: string;
  available: boolean;
  /** What it runs on, or why it does not. */
  detail: string;
  /** Billions of operations a second, in a large matrix product. */
  gigaflops?: number;
}

// Loaded on demand, so that a runtime that does not load stops training and nothing else.
const DRIVERS: Record<string, () => Promise<Driver>> = {
  cpu: () => import('./devices/cpu'),
  gpu: () => import('./devices/gpu'),
  cuda: () => import('./devices/cuda'),
};
const ACCELERATORS = ['gpu', 'cuda'];

/** Refuses a name that is no device's, without loading anything. */
export function checkDeviceName(name: string): void {
  if (name !== 'auto' && !Object.hasOwn(DRIVERS, name))
    throw new Refusal(`There is no device called "${name}". Use auto, cpu, gpu or cuda.`);
}

export const isAccelerator = (name?: string): boolean => ACCELERATORS.includes(name ?? '');

async function likelyAccelerators(): Promise<string[]> {
  const drivers = await Promise.all(ACCELERATORS.map((name) => DRIVERS[name]()));
  return ACCELERATORS.filter((_, index) => drivers[index].mayHaveHardware?.());
}

export async function mayUseAccelerator(name = 'auto'): Promise<boolean> {
  return name === 'auto' ? (await likelyAccelerators()).length > 0 : isAccelerator(name);
}

async function openAccelerator(name: string, size: ModelSize): Promise<Device> {
  try {
    return withDeviceFailures(await (await DRIVERS[name]()).open(size));
  } catch (error) {
    throw new Refusal(`The ${name} device cannot be used. ${messageOf(error)}`);
  }
}

/** `auto` gives the CPU itself where nothing could beat it, and otherwise a device that decides at its first run. */
export async function openDevice(name = 'auto', size: ModelSize = 'small'): Promise<Device> {
  checkDeviceName(name);
  if (isAccelerator(name)) return openAccelerator(name, size);
  const cpu = await (await DRIVERS.cpu()).open(size);
  if (name === 'cpu') return cpu;
  const others: Device[] = [];
  for (const other of await likelyAccelerators()) {
    const device = await openAccelerator(other, size).catch(() => undefined);
    if (device) others.push(device);
  }
  return (await import('./devices/auto')).fastestOf(cpu, others);
}

async function statusOf(name: string): Promise<DeviceStatus> {
  try {
    const device = await (await DRIVERS[name]()).open('large');
    const { productRate } = await import('./devices/product-rate');
    return { name, available: true, detail: device.detail, gigaflops: await productRate(device) };
  } catch (error) {
    return { name, available: false, detail: messageOf(error) };
  }
}

/** Tries each device for a second or so. */
export async function listDevices(): Promise<DeviceStatus[]> {
  const statuses = [];
  for (const name of Object.keys(DRIVERS)) statuses.push(await statusOf(name));
  return statuses;
}
