// What a worker needs in order to break down a run or a grader of the workspace.
import { Refusal } from '../../common/refusal';
import type { Workspace } from '../../workspace/workspace';
import { datasetsIn } from '../datasets/store';
import { gradersIn } from '../graders/store';
import { runsIn } from '../training/store';
import type { StoredGrader, StoredRun } from './tasks';

export function storedRun(workspace: Workspace, id: string, fold?: number): StoredRun {
  const { name, result, datasetId, folds } = runsIn(workspace).get(id);
  if (fold !== undefined && !folds.includes(fold))
    throw new Refusal(`The run "${name}" has no fold ${fold}. Its folds are: ${folds.join(', ')}.`);
  const datasetFolder = datasetId ? datasetsIn(workspace).folderOf(datasetId) : undefined;
  return { folder: runsIn(workspace).folderOf(id), result, datasetFolder, fold };
}

export function storedGrader(workspace: Workspace, id: string): StoredGrader {
  return { folder: gradersIn(workspace).folderOf(id), evaluation: gradersIn(workspace).get(id).report.trained };
}
