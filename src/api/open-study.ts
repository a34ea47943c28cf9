import type { RunRecords } from '../studies/runs';
import type { Study } from '../studies/study';
import { StudyFolder } from '../workspace/study-folder';
import { inWorker } from './in-worker';
import type { Services } from './services';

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
  const { studies } = context.workspace;
  const folder = new StudyFolder(studies.folderOf(id));
  if (folder.isIncomplete()) await inWorker({ context }, 'completeStudy', { folder: folder.path });
  return { folder, study: { ...folder.read(), name: studies.get(id).name }, records: folder.records() };
}
