import { FolderTable } from './folder-table';

export interface Stored {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  createdAt: number;
}

/** A `FolderTable` whose rows keep their details as JSON. */
export class StoredFolders<Details> extends FolderTable<Stored & Details> {
  /** `fill` writes the files, or has another process write them. */
  add(name: string, fill: (folder: string) => Promise<Details>): Promise<Stored & Details> {
    const sql = `INSERT INTO ${this.table} (id, name, created_at, details) VALUES (?, ?, ?, ?)`;
    return this.store(fill, (id, details) =>
      this.workspace.database.run(sql, id, name, Date.now(), JSON.stringify(details)),
    );
  }

  get(id: string): Stored & Details {
    return this.summary(id);
  }

  update(id: string, changes: Partial<Details>): void {
    const sql = `UPDATE ${this.table} SET details = json_patch(details, ?) WHERE id = ?`;
    this.workspace.database.run(sql, JSON.stringify(changes), id);
  }

  protected select(clause: string, ...values: string[]): (Stored & Details)[] {
    const sql = `SELECT id, name, created_at AS createdAt, details FROM ${this.table} ${clause}`;
    return this.workspace.database
      .all<Stored & { details: string }>(sql, ...values)
      .map(({ details, ...row }) => ({ ...JSON.parse(details), ...row }));
  }
}
