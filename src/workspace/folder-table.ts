import { join } from 'node:path';
import { Refusal } from '../common/refusal';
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
    const [found] = this.select(`WHERE ${this.table}.id = ?`, id);
    if (!found) throw new Refusal(`That ${this.noun} is no longer in the workspace.`);
    return found;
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
