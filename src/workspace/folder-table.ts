import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { firstOrRefusal } from '../common/refusal';
import type { Connection, Schema } from './connection';
import { checkedId, removeFolder, storeFolder } from './folders';
import { FOLDERS_OF_TABLES } from './layout';
import type { Workspace } from './workspace';

/** A table each of whose rows has a folder of files. */
export abstract class FolderTable<Summary extends { id: string }> {
  /** @param noun Names one row in messages. */
  constructor(
    protected readonly workspace: Workspace,
    protected readonly table: keyof typeof FOLDERS_OF_TABLES,
    private readonly noun: string,
  ) {}

  /** Newest first. */
  list(): Summary[] {
    return this.select(`ORDER BY ${this.table}.rowid DESC`);
  }

  summary(id: string): Summary {
    return firstOrRefusal(this.select(`WHERE ${this.table}.id = ?`, id), this.noun);
  }

  folderOf(id: string): string {
    return join(this.workspace.folder, FOLDERS_OF_TABLES[this.table], checkedId(this.summary(id).id));
  }

  rename(id: string, name: string): void {
    this.workspace.database.run(`UPDATE ${this.table} SET name = ? WHERE id = ?`, name, this.summary(id).id);
  }

  async delete(id: string): Promise<void> {
    const folder = this.folderOf(id);
    this.workspace.database.run(`DELETE FROM ${this.table} WHERE id = ?`, id);
    await removeFolder(folder);
  }

  /** `fill` writes the files, or has another process write them, and `insert` then adds the row. */
  protected async store<Content>(
    fill: (folder: string) => Promise<Content>,
    insert: (id: string, content: Content) => void,
  ): Promise<Summary> {
    const parent = join(this.workspace.folder, FOLDERS_OF_TABLES[this.table]);
    return this.summary(await storeFolder({ staging: this.workspace.lease.stagingPath(), parent }, fill, insert));
  }

  protected abstract select(clause: string, ...values: string[]): Summary[];
}

/** It works on a database of any format so far. */
export function deleteRowsWithoutFolders(database: Connection, schema: Schema, workspaceFolder: string): void {
  for (const [table, folder] of Object.entries(FOLDERS_OF_TABLES)) {
    if (!database.tablesOf(schema).includes(table)) continue;
    for (const { id } of database.all<{ id: string }>(`SELECT id FROM ${table}`)) {
      if (!existsSync(join(workspaceFolder, folder, id))) database.run(`DELETE FROM ${table} WHERE id = ?`, id);
    }
  }
}
