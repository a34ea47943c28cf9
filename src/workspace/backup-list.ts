import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { lightFormat } from 'date-fns/lightFormat';
import type { BackupSummary } from './types';

const REASONS: [RegExp, BackupSummary['reason']][] = [
  [/^\d{4}-\d\d-\d\d\.db$/, 'daily'],
  [/^\d{4}-\d\d-\d\d-format-\d+\.db$/, 'update'],
  [/^\d{4}-\d\d-\d\d-before-restore-\d+\.db$/, 'restore'],
  [/^\d{4}-\d\d-\d\d-damaged-\d+\.db$/, 'damaged'],
];

export const reasonOf = (name: string): BackupSummary['reason'] =>
  REASONS.find(([pattern]) => pattern.test(name))?.[1] ?? 'other';

export const today = (): string => lightFormat(Date.now(), 'yyyy-MM-dd');

export const timedName = (label: 'before-restore' | 'damaged'): string =>
  `${today()}-${label}-${lightFormat(Date.now(), 'HHmmssSSS')}.db`;

export const filesEnding = (folder: string, ending: string): string[] =>
  existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(ending)) : [];

/** Newest first. It needs no database, so it works when that is lost. */
export function restorableBackups(folder: string): BackupSummary[] {
  return filesEnding(folder, '.db')
    .flatMap((name) => {
      const stats = statSync(join(folder, name), { throwIfNoEntry: false });
      return stats ? [{ name, reason: reasonOf(name), savedAt: stats.mtimeMs, bytes: stats.size }] : [];
    })
    .filter(({ reason }) => reason !== 'damaged')
    .sort((a, b) => b.savedAt - a.savedAt || b.name.localeCompare(a.name));
}
