// What only the backups know of a student. A restore can take away a class and the record of its packs, while the
// data sets that were copied from the class, and the packs' files, are still there.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { DataSubject } from '../../classroom/privacy/data-subject';
import type { Trace } from '../../classroom/privacy/types';
import type { Student } from '../../classroom/types';
import { groupBy } from '../../common/group-by';
import { backupFiles } from '../../workspace/backup-list';
import { type Connection, withBackupFile } from '../../workspace/connection';
import { backupsFolderIn } from '../../workspace/layout';
import { packsHolding } from '../packs/handed-out';
import type { HandedOutPack } from '../packs/types';

type EarlierSelf = Student & { classId: string };

/** Their rows in a backup: in their own class, and in any earlier import of it that only backups still hold. */
export function rowsInBackup(backup: Connection, subject: DataSubject): EarlierSelf[] {
  if (!backup.tablesOf('other').includes('students')) return [];
  const rows = backup.all<{ id: number; classId: string; identity: string }>(
    'SELECT id, class_id AS classId, identity FROM students ORDER BY id',
  );
  return [...groupBy(rows, (row) => row.classId)].flatMap(([classId, own]) => {
    const roster = own.map(({ id, identity }): EarlierSelf => ({ ...JSON.parse(identity), id, classId }));
    const ids = new Set(subject.idsInBackup(classId, roster));
    return roster.filter(({ id }) => ids.has(id));
  });
}

/** Each of their rows, and each pack that was saved with their work, once. */
export function searchBackups(
  workspaceFolder: string,
  unreadable: Trace[],
  subject: DataSubject,
): { selves: EarlierSelf[]; packs: HandedOutPack[] } {
  const selves = new Map<string, EarlierSelf>();
  const packs = new Map<string, HandedOutPack>();
  const folder = backupsFolderIn(workspaceFolder);
  for (const { name } of backupFiles(folder)) {
    // It may just have been deleted to make room for a newer one, and opening it would make an empty file.
    if (unreadable.some(({ id }) => id === name) || !existsSync(join(folder, name))) continue;
    withBackupFile(join(folder, name), (backup) => {
      const rows = rowsInBackup(backup, subject);
      for (const row of rows) selves.set(`${row.classId} ${row.id}`, row);
      if (!backup.tablesOf('other').includes('packs')) return;
      const ids = rows.map(({ id }) => id);
      for (const pack of packsHolding(backup, ids)) if (!packs.has(pack.id)) packs.set(pack.id, pack);
    });
  }
  return { selves: [...selves.values()], packs: [...packs.values()] };
}
