import { isAbsolute } from 'node:path';
import { Refusal } from '../../common/refusal';
import { readDeviceChoice, writeDeviceChoice } from '../../workspace/device-choice';
import { route } from '../route';

export const devices = {
  check: route.devices.check.handler(({ context }) => context.devices.check()),
  choice: route.devices.choice.handler(({ context }) => readDeviceChoice(context.workspace.folder)),
  choose: route.devices.choose.handler(({ input, context: { workspace } }) => {
    const { device, cudaFolder } = readDeviceChoice(workspace.folder);
    const choice = { device: input.device ?? device, cudaFolder: input.cudaFolder?.trim() ?? cudaFolder };
    if (choice.cudaFolder && !isAbsolute(choice.cudaFolder))
      throw new Refusal(`Give the whole path of the folder, not "${choice.cudaFolder}".`);
    writeDeviceChoice(workspace.folder, choice);
    return choice;
  }),
};
