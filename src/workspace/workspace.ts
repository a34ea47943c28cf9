import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, Refusal } from '../common/refusal';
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
import { Lease } from './lease';
import { Marks } from './marks';
import { PreferenceStore } from './preferences';
import { Runs } from './runs';
import { SavedJobs } from './saved-jobs';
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
  classImports: ClassImports;
  marks: Marks;
  eraser: Eraser;
  backups: Backups;
  jobs: SavedJobs;
  preferences: PreferenceStore;
  downloadsFolder: string;
  modelsFolder: string;
  /** Private, outside the workspace, and removed when this process closes the workspace or is found dead. */
  temporaryFolder(): string;
  close(): void;
}

const hasEntries = (folder: string): boolean => existsSync(folder) && readdirSync(folder).length > 0;

export function openWorkspace(folder = defaultWorkspaceFolder()): Workspace {
  const datasetsFolder = join(folder, 'datasets');
  const runsFolder = join(folder, 'runs');
  const answerSetsFolder = join(folder, 'answer-sets');
  const gradersFolder = join(folder, 'graders');
  const studiesFolder = join(folder, 'studies');
  const backupsFolder = join(folder, 'backups');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const hasFiles = [datasetsFolder, runsFolder, answerSetsFolder, gradersFolder, studiesFolder, backupsFolder].some(
      hasEntries,
    );
    const database = new Database(join(folder, 'workspace.db'), hasFiles, (old, version) =>
      new Backups(old, backupsFolder).saveBeforeMigration(version),
    );
    const lease = new Lease(database, join(folder, 'leases'));
    const classes = new Classes(database);
    return {
      folder,
      datasets: new Datasets(database, lease, datasetsFolder),
      runs: new Runs(database, lease, runsFolder),
      textbooks: new Textbooks(database),
      answerSets: new StoredFolders(database, lease, answerSetsFolder, 'answer_sets', 'set of marked answers'),
      graders: new Graders(database, lease, gradersFolder),
      studies: new StoredFolders(database, lease, studiesFolder, 'studies', 'study'),
      classes,
      classEditor: new ClassEditor(database, classes),
      classImports: new ClassImports(database, classes),
      marks: new Marks(database, classes),
      eraser: new Eraser(database, classes),
      backups: new Backups(database, backupsFolder),
      jobs: new SavedJobs(database, lease, join(folder, 'jobs')),
      preferences: new PreferenceStore(database),
      downloadsFolder: join(folder, 'downloads'),
      modelsFolder: modelsFolder(folder),
      temporaryFolder: () => lease.temporaryFolder(),
      close() {
        lease.release();
        database.close();
      },
    };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      `The workspace in ${folder} cannot be opened (${messageOf(error)}). ` +
        'Check that the folder can be written to, or set TRACEMARK_HOME to another.',
    );
  }
}
