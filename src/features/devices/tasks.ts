export { listDevices } from '../../engine/devices';
