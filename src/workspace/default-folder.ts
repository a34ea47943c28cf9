import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export function defaultWorkspaceFolder(): string {
  return resolve(process.env.TRACEMARK_HOME || envPaths('tracemark', { suffix: '' }).data);
}

/** Where models from the hub are kept. TRACEMARK_MODELS lets several workspaces share them. */
export function modelsFolder(workspaceFolder = defaultWorkspaceFolder()): string {
  return resolve(process.env.TRACEMARK_MODELS || join(workspaceFolder, 'models'));
}
