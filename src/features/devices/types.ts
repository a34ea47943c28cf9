export interface DeviceInfo {
  name: string;
  available: boolean;
  detail: string;
  /** Billions of operations a second, in a large matrix product. */
  gigaflops?: number;
}
