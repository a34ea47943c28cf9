import { join } from 'node:path';
import { type BackupFile, restorableBackups } from '../../workspace/backup-list';
import { type Connection, type Schema, withBackupFile } from '../../workspace/connection';

type Named = { id: string; name: string };

interface AssignmentCounts extends Named {
  questions: number;
  marks: number;
}

/** The work in a database that a restore would put back. */
export interface BackupContents {
  classes: (Named & { students: number; assignments: AssignmentCounts[] })[];
  /** The marking packs that were opened here, each as its one assignment. */
  packs: AssignmentCounts[];
  textbooks: Named[];
}

export interface DescribedBackup extends BackupFile {
  /** Null if the file cannot be read. */
  holds: BackupContents | null;
}

/** It reads a database of any format so far. The first formats had no classes or textbooks. */
export function contentsOf(database: Connection, schema: Schema): BackupContents {
  const tables = database.tablesOf(schema);
  const assignmentsOf = (classId: string): AssignmentCounts[] =>
    database.all(
      `SELECT id, name, (SELECT count(*) FROM questions WHERE assignment_id = assignments.id) AS questions,
         (SELECT count(given) FROM questions JOIN answers ON question_id = questions.id
          WHERE assignment_id = assignments.id) AS marks
       FROM assignments WHERE class_id = ? ORDER BY date, rowid`,
      classId,
    );
  const classesSql = `SELECT id, name, settings ->> 'pack' AS isPack,
      (SELECT count(*) FROM students WHERE class_id = classes.id) AS students
    FROM classes ORDER BY rowid DESC`;
  const classes = tables.includes('classes')
    ? database.all<Named & { students: number; isPack: 1 | null }>(classesSql)
    : [];
  return {
    classes: classes.flatMap(({ isPack, ...row }) => (isPack ? [] : { ...row, assignments: assignmentsOf(row.id) })),
    packs: classes.flatMap(({ isPack, id }) => (isPack ? assignmentsOf(id) : [])),
    textbooks: tables.includes('textbooks') ? database.all('SELECT id, name FROM textbooks ORDER BY rowid DESC') : [],
  };
}

function readContents(path: string): BackupContents | null {
  try {
    return withBackupFile(path, (backup) =>
      backup.tablesOf('other').includes('datasets') ? contentsOf(backup, 'other') : null,
    );
  } catch {
    return null;
  }
}

/** Newest first. */
export const describeBackups = (folder: string): DescribedBackup[] =>
  restorableBackups(folder).map((backup) => ({ ...backup, holds: readContents(join(folder, backup.name)) }));
