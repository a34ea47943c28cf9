import { randomUUID } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { messageOf, Refusal } from '../common/refusal';
import { storageFault } from '../common/storage-fault';
import {
  type BackupFile,
  backupFiles,
  filesEnding,
  nameBeforeUpdate,
  newBackupName,
  surplusBackups,
} from './backup-list';
import type { Database } from './database';
import { flushFile } from './folders';
import { FOLDERS_OF_TABLES } from './layout';

const UNFINISHED = '.unfinished';
const EVERY_MS = 120_000;
const HOUR_MS = 3_600_000;

/** Where a backup is written before it gets its name. */
export function unfinishedPath(folder: string): string {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return join(folder, randomUUID() + UNFINISHED);
}

/** Puts a finished copy in the place of `path`, whole or not at all. */
export function publishBackup(unfinished: string, path: string, savedAt: number): void {
  const file = openSync(unfinished, 'r+');
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
  utimesSync(unfinished, new Date(savedAt), new Date(savedAt));
  renameSync(unfinished, path);
}

/** Makes copies of the database, one at a time. Each is a new file, so none takes the place of earlier work. */
export class Backups {
  /** Why the last backup could not be written, until one can. */
  failure: string | null = null;
  private turns: Promise<unknown> = Promise.resolve();
  private savedRevision?: string;
  /** The backup made before a run of deletions. It serves the next one too, if the database is still at `revision`. */
  private beforeDeletions?: { name: string; revision: string };

  constructor(
    private readonly database: Database,
    readonly folder: string,
  ) {}

  /** Newest first, with any damaged database that was set aside. */
  list(): BackupFile[] {
    return backupFiles(this.folder);
  }

  /** Waits for the backups that are under way, and starts no other until `work` has ended. */
  inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.turns.then(work);
    this.turns = result.catch(() => {});
    return result;
  }

  /** Backs up now, then whenever there is new work, and once more when the returned function is called. */
  schedule(): () => Promise<void> {
    void this.saveIfChanged();
    const timer = setInterval(() => void this.saveIfChanged(), EVERY_MS).unref();
    return () => {
      clearInterval(timer);
      return this.saveIfChanged();
    };
  }

  /** It never fails: a full disk must not keep the teacher from closing the app, or from making room. */
  saveIfChanged(): Promise<void> {
    return this.inTurn(async () => {
      if (this.database.revision() !== this.savedRevision && this.holdsWork()) await this.write('daily');
    }).catch((error) => console.error(`The workspace could not be backed up: ${messageOf(error)}`));
  }

  /** Returns the backup's name. */
  save(reason: 'daily' | 'manual'): Promise<string> {
    return this.inTurn(() => this.write(reason));
  }

  /** Backs up, and then makes a change that deletes or replaces work. Deletions in a row share one backup. */
  before<Result>(reason: 'deletion' | 'import', change: () => Result | PromiseLike<Result>): Promise<Result> {
    return this.inTurn(async () => {
      const earlier = reason === 'deletion' ? this.beforeDeletions : undefined;
      const revision = this.database.revision();
      const isCovered = earlier?.revision === revision && existsSync(join(this.folder, earlier.name));
      const name = isCovered ? earlier.name : await this.write(reason).catch(() => this.refuseWithoutBackup());
      const holdsEverything = this.database.revision() === revision;
      const result = await change();
      if (reason === 'deletion' && holdsEverything) this.beforeDeletions = { name, revision: this.database.revision() };
      return result;
    });
  }

  saveBeforeMigration(version: number): void {
    this.writeSync(nameBeforeUpdate(version));
  }

  /** Returns its name. */
  saveBeforeRestore(): string {
    const name = newBackupName(this.folder, 'restore');
    this.writeSync(name);
    return name;
  }

  delete(name: string): void {
    // A damaged database is kept with its write-ahead log.
    for (const ending of ['', '-wal', '-shm', '-journal']) {
      rmSync(join(this.folder, name + ending), { force: true, maxRetries: 3 });
    }
  }

  /** Deletes what a process left behind when it died while backing up. */
  deleteUnfinished(olderThanMs = 0): void {
    for (const name of filesEnding(this.folder, UNFINISHED)) {
      const changedAt = statSync(join(this.folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (olderThanMs === 0 || changedAt < Date.now() - olderThanMs) this.delete(name);
    }
  }

  /** Backups are ordered by their times, so no two may share one. */
  private unusedTime(): number {
    const taken = new Set(this.list().map(({ savedAt }) => savedAt));
    let time = Date.now();
    while (taken.has(time)) time++;
    return time;
  }

  private refuseWithoutBackup(): never {
    throw new Refusal(`Nothing was changed, because your work could not be backed up first. ${this.failure}`);
  }

  private holdsWork(): boolean {
    const tables = ['classes', 'textbooks', ...Object.keys(FOLDERS_OF_TABLES)];
    return tables.some((table) => this.database.all(`SELECT 1 FROM ${table} LIMIT 1`).length > 0);
  }

  private async write(reason: 'daily' | 'manual' | 'deletion' | 'import'): Promise<string> {
    const revision = this.database.revision();
    let unfinished: string | undefined;
    try {
      const savedAt = this.unusedTime();
      unfinished = unfinishedPath(this.folder);
      await this.database.copyInBackground(unfinished);
      // Flushed in the background first, so that the blocking flush in `publishBackup` is quick.
      await flushFile(unfinished);
      const name = newBackupName(this.folder, reason);
      publishBackup(unfinished, join(this.folder, name), savedAt);
      this.savedRevision = revision;
      this.failure = null;
      this.deleteSurplus(name);
      return name;
    } catch (error) {
      this.failure = storageFault(error) ?? messageOf(error);
      throw error;
    } finally {
      if (unfinished) rmSync(unfinished, { force: true });
    }
  }

  /** Blocks, so that nothing can be written between the backup and the change that follows it. */
  private writeSync(name: string): void {
    const unfinished = unfinishedPath(this.folder);
    try {
      this.database.run('VACUUM INTO ?', unfinished);
      publishBackup(unfinished, join(this.folder, name), this.unusedTime());
    } finally {
      rmSync(unfinished, { force: true });
    }
  }

  /** Keeps `newest` even if the clock has gone back, which makes it look old. */
  private deleteSurplus(newest: string): void {
    for (const { name } of surplusBackups(this.list(), Date.now())) if (name !== newest) this.delete(name);
    this.deleteUnfinished(HOUR_MS);
  }
}
