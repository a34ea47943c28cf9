// The two ends of `study --on slurm`: the command that follows the queue, and the task that performs a run.
import { describeFailure } from '../../common/explain-failure';
import { logBug } from '../../common/log-bug';
import { Refusal } from '../../common/refusal';
import { jobNameOf, keysOfArray, runOnSlurm } from '../../features/studies/run-on-slurm';
import { performOutsideRuns, performRun } from '../../features/studies/run-tasks';
import { StudyFolder } from '../../features/studies/study-folder';
import { modelsFolder } from '../../workspace/default-folder';
import { withProgress } from '../progress';
import { shell } from '../shell';
import type { StudyFlags } from './flags';

const RETRIES = 2;

export async function followOnSlurm(
  folder: StudyFolder,
  { retries = RETRIES, cores, device, ...flags }: StudyFlags,
): Promise<void> {
  await performOutsideRuns(folder.path);
  const task = ['study-task', `--models=${modelsFolder()}`, ...(device ? [`--device=${device}`] : [])];
  return withProgress(({ signal, show }) =>
    runOnSlurm(folder, {
      ...flags,
      retries,
      cpus: cores,
      command: [...shell.command, ...task],
      signal,
      onNotice: (notice) => console.error(notice),
      onProgress: ({ done, total, queued, failed }) =>
        show(done / total, `${done} of ${total} done, ${queued} in the queue, ${failed} failed`),
    }).catch((error) => {
      if (!signal.aborted) throw error;
      throw new Refusal(
        `The tasks go on. Run this again to follow them, or end them with "scancel --name ${jobNameOf(folder)}".`,
      );
    }),
  );
}

export async function performSlurmTask(
  path: string,
  arrayId: string,
  { models, device }: { models: string; device?: string },
): Promise<void> {
  const folder = new StudyFolder(path);
  const key = (await keysOfArray(folder, arrayId))[Number(process.env.SLURM_ARRAY_TASK_ID)];
  if (!key) throw new Refusal('This command is for the tasks that "tracemark study --on slurm" submits.');
  const threads = Number(process.env.SLURM_CPUS_PER_TASK ?? 1);
  try {
    await performRun({ folder: path, key, modelsFolder: models, device, threads }, () => {});
  } catch (error) {
    await folder.fail(key, describeFailure(error));
    // This goes to Slurm's log, which others may read.
    if (!(error instanceof Refusal)) logBug(error);
    throw new Refusal('The run failed. The study lists the reason.');
  }
}
