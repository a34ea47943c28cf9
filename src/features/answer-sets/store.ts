import { StoredFolders } from '../../workspace/stored-folders';
import { perWorkspace } from '../../workspace/workspace';
import type { AnswerSetReport } from './types';

export const answerSetsIn = perWorkspace(
  (workspace) => new StoredFolders<AnswerSetReport>(workspace, 'answer_sets', 'set of marked answers'),
);
