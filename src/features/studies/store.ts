import { StoredFolders } from '../../workspace/stored-folders';
import { perWorkspace, type Workspace } from '../../workspace/workspace';
import { StudyFolder } from './study-folder';
import type { StudyDetails } from './types';

export const studiesIn = perWorkspace((workspace) => new StoredFolders<StudyDetails>(workspace, 'studies', 'study'));

export const studyFolderIn = (workspace: Workspace, id: string): StudyFolder =>
  new StudyFolder(studiesIn(workspace).folderOf(id));

export const studyFoldersIn = (workspace: Workspace): StudyFolder[] =>
  studiesIn(workspace)
    .list()
    .map(({ id }) => studyFolderIn(workspace, id));
