export type { DeviceStatus } from '../../engine/devices';
