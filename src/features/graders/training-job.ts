import { mkdir } from 'node:fs/promises';
import { Refusal } from '../../common/refusal';
import type { StageProgress } from '../../grading/stage';
import type { JobKind } from '../../jobs/queue';
import { savedJobsIn } from '../../jobs/saved-jobs';
import { tasksIn } from '../../jobs/task';
import { removeFolder } from '../../workspace/folders';
import type { Workspace } from '../../workspace/workspace';
import { answerSetsIn } from '../answer-sets/store';
import { deviceFor } from '../devices/device-checks';
import { textbooksIn } from '../textbooks/store';
import { newLineage } from './lineage';
import { availableGradersIn } from './available-graders';
import { gradersIn } from './store';
import type { GraderInput } from './training-tasks';
import type { GraderDetails, GraderSetup, GraderTrainingJob } from './types';

const trainingTasks = tasksIn<typeof import('./training-tasks')>('graders/training-tasks');

type Sources = Pick<
  GraderDetails,
  'startedFrom' | 'comparedWith' | 'textbooks' | 'answerSets' | 'learnedFrom' | 'adaptOnAnswers'
>;

/** Where each stage starts and ends on the job's bar. Only a rough guide, since adaptation may stop early. */
const WITH_ADAPTATION = {
  warming: [0, 0.05],
  adapting: [0.05, 0.6],
  'fine-tuning': [0.6, 0.9],
  scoring: [0.9, 0.99],
};
const WITHOUT_ADAPTATION = { ...WITH_ADAPTATION, 'fine-tuning': [0, 0.9] };

function idsUsedBy({ state, setup, comparedWith, graderId }: GraderTrainingJob): (string | null)[] {
  if (state === 'done') return [graderId];
  const { start, textbookIds, answerSetIds } = setup;
  const startId = 'graderId' in start ? start.graderId : null;
  return [...textbookIds, ...answerSetIds, startId, state === 'running' ? comparedWith : null, graderId];
}

/** Turns a set-up's ids into what a worker needs, and into the names that the grader will remember. */
export async function gatherInput(
  workspace: Workspace,
  { start, textbookIds, answerSetIds, adaptOnAnswers, adaptation, fineTuning }: GraderSetup,
): Promise<{ input: GraderInput; sources: Sources; currentId: string; note?: string }> {
  const available = availableGradersIn(workspace);
  const [{ model, name, method, note }, current] = await Promise.all([available.resolve(start), available.current()]);
  const books = textbookIds.map((id) => textbooksIn(workspace).get(id));
  const paragraphs = books.flatMap(({ name, paragraphs }) => {
    const included = paragraphs.filter(({ excluded }) => !excluded);
    if (included.length === 0)
      throw new Refusal(`Every paragraph of "${name}" is excluded. Include some, or leave the textbook out.`);
    return included.map(({ text }) => text);
  });
  return {
    input: {
      start: model,
      current: available.fileOf(current.id),
      paragraphs,
      answerFolders: answerSetIds.map((id) => answerSetsIn(workspace).folderOf(id)),
      adaptOnAnswers,
      adaptation: { method, ...adaptation },
      fineTuning: { method, ...fineTuning },
      modelsFolder: workspace.modelsFolder,
    },
    sources: {
      startedFrom: name,
      comparedWith: current.name,
      textbooks: books.map(({ name }) => name),
      answerSets: answerSetIds.map((id) => answerSetsIn(workspace).get(id).name),
      learnedFrom: newLineage('graderId' in start ? start.graderId : null, answerSetIds, workspace),
      adaptOnAnswers,
    },
    currentId: current.id,
    note,
  };
}

export function graderTrainingJobs(workspace: Workspace): JobKind<GraderTrainingJob> {
  return {
    atOnce: 1,
    queuesWith: 'training',
    saved: true,
    uses: idsUsedBy,
    async run(job, worker, update) {
      const { input, sources, currentId } = await gatherInput(workspace, job.setup);
      update({ comparedWith: currentId, progress: null });
      const checkpointFolder = savedJobsIn(workspace).folderOf(job.id);
      await mkdir(checkpointFolder, { recursive: true });

      const stageRanges = input.adaptOnAnswers || input.paragraphs.length > 0 ? WITH_ADAPTATION : WITHOUT_ADAPTATION;
      let reached = 0;
      const onProgress = (progress: StageProgress): void => {
        const [from, to] = stageRanges[progress.stage];
        // A stage that resumes may report less than before, and the bar must not go back.
        reached = Math.max(reached, from + (to - from) * progress.fraction);
        update({ progress, fraction: reached });
      };
      const grader = await gradersIn(workspace).add(job.name, async (folder) => {
        const device = deviceFor(job, workspace);
        const training = { ...input, seed: job.setup.seed, device, checkpointFolder, folder };
        return { ...sources, ...(await worker.call(trainingTasks.train, training, { onProgress })) };
      });
      update({ graderId: grader.id, progress: null });
      await removeFolder(checkpointFolder);
    },
  };
}
