import { join } from 'node:path';
import { FOLDERS_OF_TABLES } from '../../workspace/layout';
import { StoredFolders } from '../../workspace/stored-folders';
import { perWorkspace, type Workspace } from '../../workspace/workspace';
import { StudyFolder } from './study-folder';
import type { StudyDetails } from './types';

export const studiesIn = perWorkspace(
  ({ database, lease, folder }) =>
    new StoredFolders<StudyDetails>(database, lease, join(folder, FOLDERS_OF_TABLES.studies), 'studies', 'study'),
);

export const studyFolderIn = (workspace: Workspace, id: string): StudyFolder =>
  new StudyFolder(studiesIn(workspace).folderOf(id));

export const studyFoldersIn = (workspace: Workspace): StudyFolder[] =>
  studiesIn(workspace)
    .list()
    .map(({ id }) => studyFolderIn(workspace, id));
