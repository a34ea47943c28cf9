import { Refusal } from '../common/refusal';
import { countOf } from '../common/words';
import { distinctRuns } from '../studies/runs';
import { StudyFolder } from '../workspace/study-folder';
import type { Workspace } from '../workspace/workspace';
import type { JobKind } from './queue';
import { runLocally } from './run-study';
import type { StudyJob } from './types';
import type { SpawnWorker } from './worker-messages';

/** The finished runs of every study in the workspace, each with a folder that has it. */
export function finishedRuns({ studies }: Workspace): Map<string, StudyFolder> {
  const folders = studies.list().map(({ id }) => new StudyFolder(studies.folderOf(id)));
  return new Map(folders.flatMap((folder) => [...folder.finishedKeys()].map((key) => [key, folder] as const)));
}

export function studyJobs(workspace: Workspace, spawn: SpawnWorker): JobKind<StudyJob> {
  return {
    atOnce: 1,
    queuesWith: 'training',
    saved: true,
    async run(job, _worker, update, signal) {
      const folder = new StudyFolder(workspace.studies.folderOf(job.studyId));
      const elsewhere = finishedRuns(workspace);
      for (const { key } of distinctRuns(folder.read())) {
        const holder = elsewhere.get(key);
        if (holder) await folder.copyRun(key, holder);
      }
      const { failed, total } = await runLocally(folder, {
        spawn,
        signal,
        modelsFolder: workspace.modelsFolder,
        onProgress: ({ fraction, ...progress }) => update({ fraction, progress }),
      });
      if (failed > 0) throw new Refusal(`${failed} of ${countOf(total, 'run')} failed.`);
    },
  };
}
