import { join } from 'node:path';
import { Refusal } from '../common/refusal';
import type { Database } from './database';
import { checkedId, removeFolder, storeFolder } from './folders';
import type { Lease } from './lease';

/** Things that are each a row of details, and a folder of files. */
export class StoredFolders<Details> {
  /** @param noun Names one of them in messages. */
  constructor(
    protected readonly database: Database,
    private readonly lease: Lease,
    private readonly folder: string,
    private readonly table: string,
    private readonly noun: string,
  ) {}

  /** `fill` puts the files into the folder. It may leave that to another process. */
  async add(name: string, fill: (folder: string) => Promise<Details>): Promise<Stored & Details> {
    const id = await storeFolder({ staging: this.lease.stagingPath(), parent: this.folder }, fill, (id, details) => {
      const sql = `INSERT INTO ${this.table} (id, name, created_at, details) VALUES (?, ?, ?, ?)`;
      this.database.run(sql, id, name, Date.now(), JSON.stringify(details));
    });
    return this.get(id);
  }

  list(): (Stored & Details)[] {
    return this.select('ORDER BY rowid DESC');
  }

  get(id: string): Stored & Details {
    const [found] = this.select('WHERE id = ?', id);
    if (!found) throw new Refusal(`That ${this.noun} is no longer in the workspace.`);
    return found;
  }

  folderOf(id: string): string {
    return join(this.folder, checkedId(this.get(id).id));
  }

  rename(id: string, name: string): void {
    this.database.run(`UPDATE ${this.table} SET name = ? WHERE id = ?`, name, this.get(id).id);
  }

  async delete(id: string): Promise<void> {
    const folder = this.folderOf(id);
    this.database.run(`DELETE FROM ${this.table} WHERE id = ?`, id);
    await removeFolder(folder);
  }

  private select(clause: string, ...values: string[]): (Stored & Details)[] {
    const sql = `SELECT id, name, created_at AS createdAt, details FROM ${this.table} ${clause}`;
    return this.database
      .all<Stored & { details: string }>(sql, ...values)
      .map(({ details, ...row }) => ({ ...JSON.parse(details), ...row }));
  }
}

export interface Stored {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  createdAt: number;
}
