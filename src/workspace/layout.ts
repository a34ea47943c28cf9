// Where things lie in a workspace's folder.
import { join } from 'node:path';

export const DATABASE_FILE = 'workspace.db';

/** The tables each of whose rows has a folder of files, and where those folders are. */
export const FOLDERS_OF_TABLES = {
  datasets: 'datasets',
  runs: 'runs',
  answer_sets: 'answer-sets',
  graders: 'graders',
  studies: 'studies',
} as const;

export const backupsFolderIn = (workspaceFolder: string): string => join(workspaceFolder, 'backups');
export const leasesFolderIn = (workspaceFolder: string): string => join(workspaceFolder, 'leases');
