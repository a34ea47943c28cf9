import { oc, type } from '@orpc/contract';
import type { DeviceInfo } from '../../jobs/types';
import { type DeviceChoice, deviceChoiceSchema } from '../../workspace/device-choice';

export type { DeviceChoice };

export const devicesContract = {
  devices: {
    /** Tries and times each device afresh, which takes a few seconds. */
    check: oc.output(type<DeviceInfo[]>()),
    choice: oc.output(type<DeviceChoice>()),
    choose: oc.input(deviceChoiceSchema.partial().strict()).output(type<DeviceChoice>()),
  },
};
