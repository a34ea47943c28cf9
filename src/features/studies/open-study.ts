import { inWorker, type Services } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { needsUpgrade, type RunRecords } from '../../studies/runs';
import type { Study } from '../../studies/study';
import { studiesIn, studyFolderIn } from './store';
import type { StudyFolder } from './study-folder';

const upgradeTasks = tasksIn<typeof import('./upgrade-tasks')>('studies/upgrade-tasks');

export interface StudyCall {
  input: { id: string };
  context: Services;
}

interface OpenStudy {
  folder: StudyFolder;
  /** Under the name that it has in the workspace. */
  study: Study;
  records: RunRecords;
}

export async function openStudy({ input: { id }, context }: StudyCall): Promise<OpenStudy> {
  const folder = studyFolderIn(context.workspace, id);
  const read = (): OpenStudy => ({
    folder,
    study: { ...folder.read(), name: studiesIn(context.workspace).get(id).name },
    records: folder.records(),
  });
  const stored = read();
  if (!needsUpgrade(stored.study, stored.records)) return stored;
  await inWorker({ context }, upgradeTasks.upgradeStudy, folder.path);
  return read();
}
