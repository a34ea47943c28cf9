// Takes a deleted student or class out of the backups, and leaves the rest of each as it was.
import { copyFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DataSubject, type DataSubjectSource } from '../../classroom/privacy/data-subject';
import { mentionId } from '../../classroom/privacy/mentions';
import type { Trace } from '../../classroom/privacy/types';
import { type BackupFile, backupFiles } from '../../workspace/backup-list';
import { publishBackup, unfinishedPath } from '../../workspace/backups';
import { type Connection, withBackupFile } from '../../workspace/connection';
import { checkDatabaseFile, DamagedDatabase, NewerDatabase } from '../../workspace/database-file';
import { deleteRowsWithoutFolders } from '../../workspace/folder-table';
import { backupsFolderIn } from '../../workspace/layout';
import { rowsInBackup } from './earlier-selves';
import { deleteClass, deleteStudent } from './eraser';
import { rewriteTexts } from './stored-texts';

interface BackupErasure extends DataSubjectSource {
  workspaceFolder: string;
  /** The backups to rewrite. */
  names: string[];
  /** What the teacher chose for each mention that she was shown, by its id. */
  wordings: Record<string, string>;
}

/** Why a backup cannot be rewritten, if it cannot. */
function faultOf(folder: string, { name, reason }: BackupFile): string | null {
  if (reason === 'damaged') return 'is damaged';
  try {
    checkDatabaseFile(join(folder, name), true);
    return null;
  } catch (error) {
    if (error instanceof NewerDatabase) return 'was saved by a newer Tracemark';
    // It may just have been deleted to make room for a newer backup.
    if (error instanceof DamagedDatabase) return existsSync(join(folder, name)) ? error.fault : null;
    throw error;
  }
}

/** The backups that can only be deleted whole. */
export function unreadableBackups(workspaceFolder: string): Trace[] {
  const folder = backupsFolderIn(workspaceFolder);
  return backupFiles(folder).flatMap((backup): Trace[] => {
    const fault = faultOf(folder, backup);
    const reason = `It ${fault}, so they cannot be taken out of it.`;
    return fault ? [{ kind: 'backup', id: backup.name, name: backup.name, reason }] : [];
  });
}

/** Returns the classes that had them. */
function deleteSubject(backup: Connection, subject: DataSubject): string[] {
  if (subject.studentId === undefined) deleteClass(backup, 'other', subject.classId);
  const rows = rowsInBackup(backup, subject);
  for (const { id } of rows) deleteStudent(backup, 'other', id);
  return [...new Set(rows.map(({ classId }) => classId))];
}

/** Each backup keeps its name, its time and its format, and is replaced whole or not at all. */
export function eraseFromBackups(request: BackupErasure, onProgress: (fraction: number) => void): void {
  const { workspaceFolder, names } = request;
  const folder = backupsFolderIn(workspaceFolder);
  const subject = new DataSubject(request);
  // Backups differ little, so most texts are met again and again.
  const rewritten = new Map(Object.entries(request.wordings));
  const backups = backupFiles(folder).filter(({ name }) => names.includes(name));
  for (const [done, { name, savedAt }] of backups.entries()) {
    onProgress(done / backups.length);
    const draft = unfinishedPath(folder);
    const clean = unfinishedPath(folder);
    try {
      copyFileSync(join(folder, name), draft);
      withBackupFile(draft, (backup) => {
        // The draft is thrown away after any failure, and a journal would be one more file with their data.
        backup.all('PRAGMA other.journal_mode = MEMORY');
        backup.transaction(() => {
          const theirs = backup.tablesOf('other').includes('students') ? deleteSubject(backup, subject) : [];
          // Reports on data sets and runs name students. No restore brings back one whose folder has gone, or any job.
          backup.run('DELETE FROM jobs');
          deleteRowsWithoutFolders(backup, 'other', workspaceFolder);
          rewriteTexts(backup, 'other', (found) => {
            const stored = theirs.some((id) => id === found.classId) ? { ...found, classId: subject.classId } : found;
            const id = mentionId(stored);
            if (!rewritten.has(id)) rewritten.set(id, subject.rewrite(stored));
            return rewritten.get(id) as string;
          });
        });
        backup.run('VACUUM other INTO ?', clean);
      });
      publishBackup(clean, join(folder, name), savedAt);
    } finally {
      for (const path of [draft, clean]) rmSync(path, { force: true });
    }
  }
}
