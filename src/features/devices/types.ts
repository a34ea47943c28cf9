export type { DeviceStatus as DeviceInfo } from '../../engine/devices';
