import { join } from 'node:path';
import { FOLDERS_OF_TABLES } from '../../workspace/layout';
import { StoredFolders } from '../../workspace/stored-folders';
import { perWorkspace } from '../../workspace/workspace';
import type { StudyDetails } from './types';

export const studiesIn = perWorkspace(
  ({ database, lease, folder }) =>
    new StoredFolders<StudyDetails>(database, lease, join(folder, FOLDERS_OF_TABLES.studies), 'studies', 'study'),
);
