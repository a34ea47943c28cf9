import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Student } from '../classroom/types';
import { messageOf } from '../common/refusal';
import { filesEnding, reasonOf, timedName, today } from './backup-list';
import type { Database } from './database';

const KEPT = 5;
const UNFINISHED = '.unfinished';
const HOUR_MS = 3_600_000;

export interface BackupContents {
  /** Of its classes, data sets and runs. */
  ids: string[];
  students: (Student & { classId: string })[];
}

/** Copies of the database: one for each day on which the app was used, and one before each migration or restore. */
export class Backups {
  constructor(
    private readonly database: Database,
    private readonly folder: string,
  ) {}

  /** File names, the latest day first. */
  list(): string[] {
    return filesEnding(this.folder, '.db').sort().reverse();
  }

  /** Backs up each day, and once more when the returned function is called, so that the day's file has the day's work. */
  schedule(): () => void {
    this.saveIfDue();
    const timer = setInterval(() => this.saveIfDue(), HOUR_MS).unref();
    return () => {
      clearInterval(timer);
      this.tryToSave();
    };
  }

  saveIfDue(): void {
    if (!existsSync(join(this.folder, `${today()}.db`))) this.tryToSave();
  }

  saveBeforeMigration(version: number): void {
    this.save(`${today()}-format-${version}.db`);
  }

  /** Returns its name. It is never removed to make room for a newer one. */
  saveBeforeRestore(): string {
    const name = timedName('before-restore');
    this.write(name);
    return name;
  }

  contentsOf(name: string): BackupContents {
    const { database } = this;
    return database.withOther(join(this.folder, name), () => {
      const tables = database.tablesOf('other');
      const select = <Row>(columns: string, table: string): Row[] =>
        tables.includes(table) ? database.all<Row>(`SELECT ${columns} FROM other.${table}`) : [];
      return {
        ids: ['classes', 'datasets', 'runs']
          .flatMap((table) => select<{ id: string }>('id', table))
          .map(({ id }) => id),
        students: select<{ identity: string }>('id, class_id AS classId, identity', 'students').map(
          ({ identity, ...row }) => ({ ...JSON.parse(identity), ...row }),
        ),
      };
    });
  }

  delete(name: string): void {
    // A damaged database is kept with its write-ahead log.
    for (const ending of ['', '-wal', '-shm']) rmSync(join(this.folder, name + ending), { force: true, maxRetries: 3 });
  }

  /** What a process left when it died while backing up. */
  deleteUnfinished(olderThanMs = 0): void {
    for (const name of filesEnding(this.folder, UNFINISHED)) {
      const changedAt = statSync(join(this.folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (olderThanMs === 0 || changedAt < Date.now() - olderThanMs) this.delete(name);
    }
  }

  /** A full disk must not keep the teacher from opening or closing the app. */
  private tryToSave(): void {
    try {
      this.save(`${today()}.db`);
    } catch (error) {
      console.error(`The workspace could not be backed up: ${messageOf(error)}`);
    }
  }

  private write(name: string): void {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    const unfinished = join(this.folder, randomUUID() + UNFINISHED);
    try {
      this.database.run('VACUUM INTO ?', unfinished);
      const file = openSync(unfinished, 'r+');
      fsyncSync(file);
      closeSync(file);
      renameSync(unfinished, join(this.folder, name));
    } finally {
      rmSync(unfinished, { force: true });
    }
  }

  private save(name: string): void {
    this.write(name);
    // The new one stays even if the clock has gone back. A file that the user named is not ours to remove.
    const others = this.list().filter((other) => other !== name && ['daily', 'update'].includes(reasonOf(other)));
    for (const old of others.slice(KEPT - 1)) this.delete(old);
    this.deleteUnfinished(HOUR_MS);
  }
}
