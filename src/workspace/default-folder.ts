import { resolve } from 'node:path';
import envPaths from 'env-paths';

export function defaultWorkspaceFolder(): string {
  return resolve(process.env.TRACEMARK_HOME || envPaths('tracemark', { suffix: '' }).data);
}
