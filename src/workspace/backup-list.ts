// The files in the backups folder: how they are named, and which of them are kept.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { lightFormat } from 'date-fns/lightFormat';

/** `daily` is made while the app is in use, and `other` is a file that the user put there. */
export type BackupReason = 'daily' | 'manual' | 'deletion' | 'import' | 'update' | 'restore' | 'damaged' | 'other';

export interface BackupFile {
  name: string;
  reason: BackupReason;
  savedAt: number;
  bytes: number;
}

const LABELS = {
  daily: 'work',
  manual: 'by-hand',
  deletion: 'before-deleting',
  import: 'before-import',
  update: 'format',
  restore: 'before-restore',
  damaged: 'damaged',
} as const;

export type NamedReason = keyof typeof LABELS;

const DAY_MS = 86_400_000;
const KEPT = { newest: 5, hours: 6, days: 7, manual: 10, import: 10, update: 5, daysAfterDeletion: 90 };

export function reasonOf(name: string): BackupReason {
  const [day, label = LABELS.daily] = name.match(/^\d{4}-\d\d-\d\d(?:-([a-z-]+)-\d+)?\.db$/) ?? [];
  return (day && (Object.keys(LABELS) as NamedReason[]).find((reason) => LABELS[reason] === label)) || 'other';
}

/** A name that no file in the folder has. */
export function newBackupName(folder: string, reason: Exclude<NamedReason, 'update'>): string {
  for (let time = Date.now(); ; time++) {
    const name = `${lightFormat(time, `yyyy-MM-dd-'${LABELS[reason]}'-HHmmssSSS`)}.db`;
    if (!existsSync(join(folder, name))) return name;
  }
}

export const nameBeforeUpdate = (version: number): string =>
  `${lightFormat(Date.now(), 'yyyy-MM-dd')}-${LABELS.update}-${version}.db`;

export const filesEnding = (folder: string, ending: string): string[] =>
  existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(ending)) : [];

/** Newest first. It needs no database, so it works when that is lost. */
export function backupFiles(folder: string): BackupFile[] {
  return filesEnding(folder, '.db')
    .flatMap((name) => {
      const stats = statSync(join(folder, name), { throwIfNoEntry: false });
      return stats ? [{ name, reason: reasonOf(name), savedAt: Math.round(stats.mtimeMs), bytes: stats.size }] : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt || b.name.localeCompare(a.name));
}

export const restorableBackups = (folder: string): BackupFile[] =>
  backupFiles(folder).filter(({ reason }) => reason !== 'damaged');

/** The last backup of each hour, or of each day, that has any. */
function lastOfEach(backups: BackupFile[], period: 'yyyy-MM-dd HH' | 'yyyy-MM-dd'): BackupFile[] {
  const periods = backups.map(({ savedAt }) => lightFormat(savedAt, period));
  return backups.filter((_, place) => periods[place] !== periods[place - 1]);
}

/**
 * The backups that can be deleted, from a list that has the newest first. Each reason has its own allowance, so that no amount of
 * later work pushes out the only copy of something that was deleted or replaced.
 */
export function surplusBackups(backups: BackupFile[], now: number): BackupFile[] {
  const made = (...reasons: BackupReason[]): BackupFile[] => backups.filter(({ reason }) => reasons.includes(reason));
  const kept = new Set([
    ...made('daily').slice(0, KEPT.newest),
    ...lastOfEach(made('daily'), 'yyyy-MM-dd HH').slice(0, KEPT.hours),
    ...lastOfEach(made('daily'), 'yyyy-MM-dd').slice(0, KEPT.days),
    ...(['manual', 'import', 'update'] as const).flatMap((reason) => made(reason).slice(0, KEPT[reason])),
    ...made('deletion').filter(
      ({ savedAt }, place) => place < KEPT.newest || now - savedAt < KEPT.daysAfterDeletion * DAY_MS,
    ),
    ...made('restore', 'damaged', 'other'),
  ]);
  return backups.filter((backup) => !kept.has(backup));
}
