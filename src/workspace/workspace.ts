import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, Refusal } from '../common/refusal';
import { RESOURCES } from '../common/resources';
import { storageFault } from '../common/storage-fault';
import { Backups } from './backups';
import { Database } from './database';
import { defaultWorkspaceFolder, modelsFolder } from './default-folder';
import { backupsFolderIn, DATABASE_FILE, FOLDERS_OF_TABLES, leasesFolderIn } from './layout';
import { Lease } from './lease';

/** The folder that holds all that Tracemark stores. Several processes may have one workspace open at once. */
export interface Workspace {
  folder: string;
  database: Database;
  lease: Lease;
  backups: Backups;
  downloadsFolder: string;
  modelsFolder: string;
  /** Holds the graders that ship with Tracemark. */
  resourcesFolder: string;
  /** Private, outside the workspace, and removed when this process closes the workspace or is found dead. */
  temporaryFolder(): string;
  close(): void;
}

/** As much of a workspace as a worker opens. */
export type WorkspaceTables = Pick<Workspace, 'database'>;

/** Declares a feature's store. Each open workspace gets its own, made on first use. */
export function perWorkspace<Store, Needs extends WorkspaceTables = Workspace>(
  make: (workspace: Needs) => Store,
): (workspace: Needs) => Store {
  const stores = new WeakMap<Needs, Store>();
  return (workspace) => {
    const store = stores.get(workspace) ?? make(workspace);
    stores.set(workspace, store);
    return store;
  };
}

const hasEntries = (folder: string): boolean => existsSync(folder) && readdirSync(folder).length > 0;

export function openWorkspace(folder = defaultWorkspaceFolder(), resourcesFolder = RESOURCES): Workspace {
  const backupsFolder = backupsFolderIn(folder);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const hasFiles =
      hasEntries(backupsFolder) || Object.values(FOLDERS_OF_TABLES).some((name) => hasEntries(join(folder, name)));
    const database = new Database(join(folder, DATABASE_FILE), hasFiles, (old, version) =>
      new Backups(old, backupsFolder).saveBeforeMigration(version),
    );
    const lease = new Lease(database, leasesFolderIn(folder));
    return {
      folder,
      database,
      lease,
      backups: new Backups(database, backupsFolder),
      downloadsFolder: join(folder, 'downloads'),
      modelsFolder: modelsFolder(folder),
      resourcesFolder,
      temporaryFolder: () => lease.temporaryFolder(),
      close() {
        lease.release();
        database.close();
      },
    };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const fault = storageFault(error);
    if (fault) throw new Refusal(`The workspace in ${folder} cannot be opened. ${fault}`);
    throw new Refusal(
      `The workspace in ${folder} cannot be opened (${messageOf(error)}). ` +
        'Check that the folder can be written to, or set TRACEMARK_HOME to another.',
    );
  }
}
