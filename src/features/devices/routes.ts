import { isAbsolute } from 'node:path';
import { Refusal } from '../../common/refusal';
import { route } from '../route';
import { checkDevices } from './device-checks';
import { deviceChoiceSchema, readDeviceChoice, writeDeviceChoice } from './store';

export const deviceRoutes = {
  /** Tries and times each device afresh, which takes a few seconds. */
  check: route.handler(({ context }) => checkDevices(context)),

  choice: route.handler(({ context }) => readDeviceChoice(context.workspace.folder)),

  choose: route.input(deviceChoiceSchema.partial().strict()).handler(({ input, context: { workspace } }) => {
    const { device, cudaFolder } = readDeviceChoice(workspace.folder);
    const choice = { device: input.device ?? device, cudaFolder: input.cudaFolder?.trim() ?? cudaFolder };
    if (choice.cudaFolder && !isAbsolute(choice.cudaFolder))
      throw new Refusal(`Give the whole path of the folder, not "${choice.cudaFolder}".`);
    writeDeviceChoice(workspace.folder, choice);
    return choice;
  }),
};
