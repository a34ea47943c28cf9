import { join } from 'node:path';
import { FOLDERS_OF_TABLES } from '../../workspace/layout';
import { StoredFolders } from '../../workspace/stored-folders';
import { perWorkspace } from '../../workspace/workspace';
import type { AnswerSetReport } from './types';

export const answerSetsIn = perWorkspace(
  ({ database, lease, folder }) =>
    new StoredFolders<AnswerSetReport>(
      database,
      lease,
      join(folder, FOLDERS_OF_TABLES.answer_sets),
      'answer_sets',
      'set of marked answers',
    ),
);
