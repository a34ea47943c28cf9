import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, Refusal } from '../common/refusal';
import { storageFault } from '../common/storage-fault';
import { workHeld, type WorkHeld } from './backup-contents';
import { Backups } from './backups';
import { ClassEditor } from './class-editor';
import { ClassImports } from './class-imports';
import { Classes } from './classes';
import { Database } from './database';
import { Datasets } from './datasets';
import { defaultWorkspaceFolder, modelsFolder } from './default-folder';
import { Eraser } from './eraser';
import { Graders } from './graders';
import type { AnswerSetReport } from './grading-types';
import { backupsFolderIn, DATABASE_FILE, FOLDERS_OF_TABLES, leasesFolderIn } from './layout';
import { Lease } from './lease';
import { Marks } from './marks';
import { PreferenceStore } from './preferences';
import { QuestionDrafts } from './question-drafts';
import { Restorer } from './restorer';
import { Runs } from './runs';
import { SavedJobs } from './saved-jobs';
import { type Snapshot, withSnapshot } from './snapshot';
import { StoredFolders } from './stored-folders';
import { Textbooks } from './textbooks';
import type { StudyDetails } from './types';

/** Everything that Tracemark stores. Several processes may have one workspace open at once. */
export interface Workspace {
  folder: string;
  datasets: Datasets;
  runs: Runs;
  textbooks: Textbooks;
  answerSets: StoredFolders<AnswerSetReport>;
  graders: Graders;
  studies: StoredFolders<StudyDetails>;
  classes: Classes;
  classEditor: ClassEditor;
  questionDrafts: QuestionDrafts;
  classImports: ClassImports;
  marks: Marks;
  eraser: Eraser;
  backups: Backups;
  restorer: Restorer;
  jobs: SavedJobs;
  preferences: PreferenceStore;
  downloadsFolder: string;
  modelsFolder: string;
  /** Private, outside the workspace, and removed when this process closes the workspace or is found dead. */
  temporaryFolder(): string;
  /** What a backup made now would hold. */
  workHeld(): WorkHeld;
  withSnapshot(use: (snapshot: Snapshot) => Promise<void>): Promise<void>;
  close(): void;
}

const hasEntries = (folder: string): boolean => existsSync(folder) && readdirSync(folder).length > 0;

export function openWorkspace(folder = defaultWorkspaceFolder()): Workspace {
  const folderOf = (table: keyof typeof FOLDERS_OF_TABLES): string => join(folder, FOLDERS_OF_TABLES[table]);
  const backupsFolder = backupsFolderIn(folder);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const hasFiles =
      hasEntries(backupsFolder) || Object.values(FOLDERS_OF_TABLES).some((name) => hasEntries(join(folder, name)));
    const database = new Database(join(folder, DATABASE_FILE), hasFiles, (old, version) =>
      new Backups(old, backupsFolder).saveBeforeMigration(version),
    );
    const lease = new Lease(database, leasesFolderIn(folder));
    const classes = new Classes(database);
    const backups = new Backups(database, backupsFolder);
    return {
      folder,
      datasets: new Datasets(database, lease, folderOf('datasets')),
      runs: new Runs(database, lease, folderOf('runs')),
      textbooks: new Textbooks(database),
      answerSets: new StoredFolders(database, lease, folderOf('answer_sets'), 'answer_sets', 'set of marked answers'),
      graders: new Graders(database, lease, folderOf('graders')),
      studies: new StoredFolders(database, lease, folderOf('studies'), 'studies', 'study'),
      classes,
      classEditor: new ClassEditor(database, classes),
      questionDrafts: new QuestionDrafts(database),
      classImports: new ClassImports(database, classes),
      marks: new Marks(database, classes),
      eraser: new Eraser(database),
      backups,
      restorer: new Restorer(database, lease, backups, folder),
      jobs: new SavedJobs(database, lease, join(folder, 'jobs')),
      preferences: new PreferenceStore(database),
      downloadsFolder: join(folder, 'downloads'),
      modelsFolder: modelsFolder(folder),
      temporaryFolder: () => lease.temporaryFolder(),
      workHeld: () => workHeld(database, 'main'),
      withSnapshot: (use) => withSnapshot(database, { workspaceFolder: folder, copy: lease.stagingPath() }, use),
      close() {
        lease.release();
        database.close();
      },
    };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const fault = storageFault(error);
    if (fault) throw new Refusal(`The workspace in ${folder} cannot be opened. ${fault}`);
    throw new Refusal(
      `The workspace in ${folder} cannot be opened (${messageOf(error)}). ` +
        'Check that the folder can be written to, or set TRACEMARK_HOME to another.',
    );
  }
}
