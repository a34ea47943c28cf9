// Restores a backup even when the database is too damaged to open.
import { existsSync } from 'node:fs';
import { copyFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../common/refusal';
import { type BackupFile, newBackupName, restorableBackups } from '../../workspace/backup-list';
import { Database } from '../../workspace/database';
import { checkDatabaseFile, DamagedDatabase } from '../../workspace/database-file';
import { deleteRowsWithoutFolders } from '../../workspace/folder-table';
import { flushFile } from '../../workspace/folders';
import { backupsFolderIn, DATABASE_FILE, leasesFolderIn } from '../../workspace/layout';
import { isInUse } from '../../workspace/lease';
import { openWorkspace } from '../../workspace/workspace';
import { adoptChosenGrader, adoptRowsWithFolders, backupPath, refusalAboutFile, restorerIn } from './restorer';

/** The newest backup that can be opened. */
export function latestSoundBackup(workspaceFolder: string): BackupFile | undefined {
  const folder = backupsFolderIn(workspaceFolder);
  return restorableBackups(folder).find(({ name }) => {
    try {
      return checkDatabaseFile(join(folder, name), true) > 0;
    } catch {
      return false;
    }
  });
}

/** Drops the rows of folders deleted since the backup, and takes those of newer folders from the damaged file. */
function matchRowsToFolders(workspaceFolder: string, damaged: string): void {
  const database = new Database(join(workspaceFolder, DATABASE_FILE), true);
  try {
    deleteRowsWithoutFolders(database, 'main', workspaceFolder);
    if (existsSync(damaged)) salvage(database, workspaceFolder, damaged);
  } finally {
    database.close();
  }
}

function salvage(database: Database, workspaceFolder: string, damaged: string): void {
  try {
    database.withOther(damaged, () => {
      adoptRowsWithFolders(database, workspaceFolder);
      adoptChosenGrader(database);
    });
  } catch {
    console.error('Data sets, runs, graders and studies that are newer than the backup could not all be listed again.');
  }
}

/** Returns the name under which the damaged file is kept. */
async function replaceDamaged(workspaceFolder: string, name: string): Promise<string | null> {
  const backup = backupPath(workspaceFolder, name);
  const path = join(workspaceFolder, DATABASE_FILE);
  if (isInUse(leasesFolderIn(workspaceFolder)))
    throw new Refusal('Another copy of Tracemark has this workspace open. Close it, and try again.');
  try {
    checkDatabaseFile(backup, true);
  } catch (error) {
    throw refusalAboutFile(name, error);
  }
  const keptName = newBackupName(backupsFolderIn(workspaceFolder), 'damaged');
  const kept = join(backupsFolderIn(workspaceFolder), keptName);
  const fresh = `${path}.restoring`;
  try {
    await copyFile(backup, fresh);
    await flushFile(fresh);
    for (const ending of ['', '-wal']) if (existsSync(path + ending)) await rename(path + ending, kept + ending);
    await rm(`${path}-shm`, { force: true });
    await rename(fresh, path);
  } finally {
    await rm(fresh, { force: true });
  }
  matchRowsToFolders(workspaceFolder, kept);
  return existsSync(kept) ? keptName : null;
}

/** Returns the name of the backup that keeps the workspace as it was before. */
export async function restoreBackup(workspaceFolder: string, name: string): Promise<string | null> {
  let workspace;
  try {
    workspace = openWorkspace(workspaceFolder);
  } catch (error) {
    if (error instanceof DamagedDatabase) return replaceDamaged(workspaceFolder, name);
    throw error;
  }
  try {
    return await restorerIn(workspace).fromBackup(name);
  } finally {
    workspace.close();
  }
}
