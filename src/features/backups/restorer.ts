import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Refusal } from '../../common/refusal';
import { restorableBackups } from '../../workspace/backup-list';
import { Database } from '../../workspace/database';
import { DamagedDatabase, NewerDatabase } from '../../workspace/database-file';
import { flushFolder, removeFolder } from '../../workspace/folders';
import { backupsFolderIn, DATABASE_FILE, FOLDERS_OF_TABLES } from '../../workspace/layout';
import { perWorkspace, type Workspace } from '../../workspace/workspace';
import { judgementsIn } from '../reading/store';

/** Leases and jobs describe the running processes. The choice of grader belongs with the graders, which stay. */
const KEPT_TABLES = ['leases', 'jobs', 'chosen_grader', 'grader_offer'];

/** Rewords the refusal of a database so that it names the file that the user chose. */
export function refusalAboutFile(name: string, error: unknown): unknown {
  if (error instanceof NewerDatabase)
    return new Refusal(`${name} was saved by a newer Tracemark. Nothing was changed. Update Tracemark to open it.`);
  return error instanceof DamagedDatabase ? new Refusal(`${name} ${error.fault}. Nothing was changed.`) : error;
}

export function backupPath(workspaceFolder: string, name: string): string {
  const folder = backupsFolderIn(workspaceFolder);
  if (restorableBackups(folder).some((backup) => backup.name === name)) return join(folder, name);
  throw new Refusal(`There is no backup called "${name}" in ${folder}.`);
}

/** Adds the attached file's rows whose folders are in the workspace. A row that is already here stays as it is. */
export function adoptRowsWithFolders(database: Database, workspaceFolder: string): void {
  for (const [table, folder] of Object.entries(FOLDERS_OF_TABLES)) {
    // A run outlives its data set.
    const columns =
      table === 'runs' ? 'id, name, created_at, (SELECT id FROM main.datasets WHERE id = dataset_id), result' : '*';
    for (const { id } of database.all<{ id: string }>(`SELECT id FROM other.${table} ORDER BY rowid`)) {
      if (id !== basename(id) || !existsSync(join(workspaceFolder, folder, id))) continue;
      database.run(`INSERT OR IGNORE INTO main.${table} SELECT ${columns} FROM other.${table} WHERE id = ?`, id);
    }
  }
}

/** Takes the attached file's choice of grader, if it has made one. */
export function adoptChosenGrader(database: Database): void {
  database.run('INSERT OR REPLACE INTO main.chosen_grader SELECT * FROM other.chosen_grader');
  if (!database.tablesOf('other').includes('grader_offer')) {
    // A damaged file cannot be migrated, and in one this old `ready` is the small ready grader.
    database.run(`UPDATE main.chosen_grader SET grader_id = 'ready-small' WHERE grader_id = 'ready'`);
    return;
  }
  database.run('INSERT OR IGNORE INTO main.grader_offer SELECT one, upgraded, answered, NULL FROM other.grader_offer');
}

/** Packs and copies of a class know answers and students by their ids, so a newcomer must never get a deleted one's. */
function keepIdsUsedUp(database: Database): void {
  database.run(`INSERT INTO main.sqlite_sequence
    SELECT name, 0 FROM other.sqlite_sequence WHERE name NOT IN (SELECT name FROM main.sqlite_sequence)`);
  database.run(`UPDATE main.sqlite_sequence AS ours SET seq = theirs.seq
    FROM other.sqlite_sequence AS theirs WHERE theirs.name = ours.name AND theirs.seq > ours.seq`);
}

/** Nothing is overwritten, and what is missing arrives by one rename, so no folder is ever half there. */
async function moveMissing(from: string, to: string): Promise<void> {
  if (!existsSync(to)) return rename(from, to);
  if (!(await stat(from)).isDirectory()) return;
  for (const name of await readdir(from)) await moveMissing(join(from, name), join(to, name));
}

/**
 * Puts another state's classes, marks and textbooks in the place of the present ones, which are backed up first.
 * It copies rows and does not swap files, so it is one transaction, other processes can stay open, and no trigger or
 * view of a foreign file ever enters the workspace.
 */
class Restorer {
  constructor(private readonly workspace: Workspace) {}

  fromBackup(name: string): Promise<string> {
    const path = backupPath(this.workspace.folder, name);
    const fill = (staging: string): Promise<void> => copyFile(path, join(staging, DATABASE_FILE));
    return this.restore(name, fill, () => this.copyRows());
  }

  /**
   * Returns the name of the backup of the state before. Another computer's workspace brings its choice of grader.
   *
   * @param fill Puts a database into the folder, and any folders of its rows.
   */
  fromFolder(name: string, fill: (staging: string) => Promise<void>): Promise<string> {
    return this.restore(name, fill, () => {
      this.copyRows();
      adoptChosenGrader(this.workspace.database);
    });
  }

  private async restore(name: string, fill: (staging: string) => Promise<void>, copy: () => void): Promise<string> {
    this.refuseWhileJobsRun();
    const { database, lease, backups } = this.workspace;
    const staging = lease.stagingPath();
    const path = join(staging, DATABASE_FILE);
    try {
      await mkdir(staging);
      await fill(staging);
      this.migrateAndCheck(path);
      for (const folder of Object.values(FOLDERS_OF_TABLES).filter((folder) => existsSync(join(staging, folder)))) {
        await flushFolder(join(staging, folder));
        await moveMissing(join(staging, folder), join(this.workspace.folder, folder));
      }
      this.refuseWhileJobsRun();
      const before = backups.saveBeforeRestore();
      database.withOther(path, () => database.transaction(copy));
      judgementsIn(this.workspace).pruneAll();
      return before;
    } catch (error) {
      throw refusalAboutFile(name, error);
    } finally {
      // What cannot be removed now goes when the lease is cleared.
      await removeFolder(staging).catch(() => {});
    }
  }

  private migrateAndCheck(path: string): void {
    const copy = new Database(path, true);
    try {
      const tables = copy.tablesOf('main');
      const whole = this.workspace.database.tablesOf('main').every((table) => tables.includes(table));
      if (!whole || copy.all('PRAGMA foreign_key_check').length > 0) throw new DamagedDatabase(path, 'is damaged');
    } finally {
      copy.close();
    }
  }

  private copyRows(): void {
    const { database } = this.workspace;
    const replaced = database
      .tablesOf('main')
      .filter((table) => !(table in FOLDERS_OF_TABLES || KEPT_TABLES.includes(table)));
    database.run('PRAGMA defer_foreign_keys = ON');
    for (const table of replaced) database.run(`DELETE FROM main.${table}`);
    for (const table of replaced) database.run(`INSERT INTO main.${table} SELECT * FROM other.${table} ORDER BY rowid`);
    keepIdsUsedUp(database);
    adoptRowsWithFolders(database, this.workspace.folder);
  }

  private refuseWhileJobsRun(): void {
    this.workspace.lease.clearAbandoned();
    if (this.workspace.database.all('SELECT id FROM jobs WHERE lease_id IS NOT NULL').length > 0)
      throw new Refusal('A job is running in this workspace. Let it finish or cancel it, and try again.');
  }
}

export const restorerIn = perWorkspace((workspace) => new Restorer(workspace));
