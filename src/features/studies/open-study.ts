import { inWorker, type Services } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import type { RunRecords } from '../../studies/runs';
import type { Study } from '../../studies/study';
import { studiesIn } from './store';
import { StudyFolder } from './study-folder';

const completionTasks = tasksIn<typeof import('./completion-tasks')>('studies/completion-tasks');

export interface StudyCall {
  input: { id: string };
  context: Services;
}

export interface OpenStudy {
  folder: StudyFolder;
  /** Under the name that it has in the workspace. */
  study: Study;
  records: RunRecords;
}

export async function openStored({ input: { id }, context }: StudyCall): Promise<OpenStudy> {
  const studies = studiesIn(context.workspace);
  const folder = new StudyFolder(studies.folderOf(id));
  if (folder.isIncomplete()) await inWorker({ context }, completionTasks.completeStudy, { folder: folder.path });
  return { folder, study: { ...folder.read(), name: studies.get(id).name }, records: folder.records() };
}
