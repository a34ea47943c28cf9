import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { defaultWorkspaceFolder } from '../../workspace/default-folder';

export const deviceChoiceSchema = z.object({
  /** What the app trains on, unless a run names a device. */
  device: z.enum(['auto', 'cpu', 'gpu', 'cuda']),
  /** Where npm has installed the cuda device's package. */
  cudaFolder: z.string().max(4096),
});
export type DeviceChoice = z.infer<typeof deviceChoiceSchema>;

// Not in the database: the choice belongs to this machine, and a workspace from elsewhere must not name code to load.
const fileIn = (workspaceFolder: string): string => join(workspaceFolder, 'devices.json');

/** A damaged file counts as none, and the Devices screen writes another. */
export function readDeviceChoice(workspaceFolder = defaultWorkspaceFolder()): DeviceChoice {
  try {
    if (existsSync(fileIn(workspaceFolder)))
      return deviceChoiceSchema.parse(JSON.parse(readFileSync(fileIn(workspaceFolder), 'utf8')));
  } catch {
    console.error(`${fileIn(workspaceFolder)} could not be read, so devices are chosen automatically.`);
  }
  return { device: 'auto', cudaFolder: '' };
}

export function writeDeviceChoice(workspaceFolder: string, choice: DeviceChoice): void {
  writeFileSync(`${fileIn(workspaceFolder)}.new`, JSON.stringify(choice));
  renameSync(`${fileIn(workspaceFolder)}.new`, fileIn(workspaceFolder));
}
