import { listDevices } from '../../engine/devices';
import type { DeviceInfo } from './types';

export function devices(): Promise<DeviceInfo[]> {
  return listDevices();
}
