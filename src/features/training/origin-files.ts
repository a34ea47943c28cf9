import type { Workspace } from '../../workspace/workspace';
import { datasetsIn } from '../datasets/store';
import { runsIn } from './store';
import type { OriginFiles, SavedFold } from './types';

/** Where a worker finds the model that training goes on from. */
export function originFilesIn(workspace: Workspace, { runId, fold }: SavedFold): OriginFiles {
  const runs = runsIn(workspace);
  const { name, datasetId } = runs.summary(runId);
  return {
    name: `fold ${fold} of "${name}"`,
    modelFile: runs.modelFile(runId, fold),
    trainingFolder: datasetId ? datasetsIn(workspace).folderOf(datasetId) : undefined,
  };
}
