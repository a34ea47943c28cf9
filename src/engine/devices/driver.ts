import type { Device } from '../program';

/** A model of some thousands of weights, or of many millions. */
export type ModelSize = 'small' | 'large';

export interface OpenedDevice extends Device {
  /** What it runs on. */
  detail: string;
}

/** What the module of each kind of device exports. */
export interface Driver {
  /** Throws an error that says what is lacking. */
  open(size: ModelSize): Promise<OpenedDevice>;
  /** A quick check, which spares `auto` from loading a driver that has no hardware to drive. */
  mayHaveHardware?(): boolean;
}
