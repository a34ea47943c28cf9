import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { checkedId } from '../../workspace/folders';
import { FOLDERS_OF_TABLES } from '../../workspace/layout';
import type { Workspace } from '../../workspace/workspace';

/** The workspace at one moment, while others go on using it. */
export interface Snapshot {
  workspaceFolder: string;
  /** The path of a copy of the database. */
  database: string;
  /** The folders of the copy's rows, relative to `workspaceFolder`. */
  folders: string[];
}

export async function withSnapshot(
  { database, lease, folder: workspaceFolder }: Workspace,
  use: (snapshot: Snapshot) => Promise<void>,
): Promise<void> {
  const copy = lease.stagingPath();
  try {
    await database.copyInBackground(copy);
    const folders = database.withOther(copy, () =>
      Object.entries(FOLDERS_OF_TABLES).flatMap(([table, folder]) =>
        database.all<{ id: string }>(`SELECT id FROM other.${table}`).map(({ id }) => `${folder}/${checkedId(id)}`),
      ),
    );
    const present = folders.filter((folder) => existsSync(join(workspaceFolder, folder)));
    await use({ workspaceFolder, database: copy, folders: present });
  } finally {
    await rm(copy, { force: true });
  }
}
