import { mkdir } from 'node:fs/promises';
import { Refusal } from '../common/refusal';
import type { StageProgress } from '../grading/stage';
import { removeFolder } from '../workspace/folders';
import type { GraderDetails } from '../workspace/grading-types';
import { newLineage } from '../workspace/lineage';
import type { Workspace } from '../workspace/workspace';
import { deviceFor } from './device-checks';
import type { GraderShelf } from './grader-shelf';
import type { GraderSetup } from './grading-types';
import type { JobKind } from './queue';
import type { GraderInput } from './tasks/grader-training';
import type { GraderTrainingJob, Job } from './types';

type Sources = Pick<
  GraderDetails,
  'startedFrom' | 'comparedWith' | 'textbooks' | 'answerSets' | 'learnedFrom' | 'adaptOnAnswers'
>;

/** Where each stage starts and ends on the job's bar. Only a rough guide, since adaptation may stop early. */
const WITH_ADAPTATION = {
  warming: [0, 0.05],
  adapting: [0.05, 0.65],
  'fine-tuning': [0.65, 0.95],
  scoring: [0.95, 0.99],
};
const WITHOUT_ADAPTATION = { ...WITH_ADAPTATION, 'fine-tuning': [0, 0.95] };

/** Whether the job reads the textbook, set of marked answers or grader with this id. */
export function trainsWith(job: Job, id: string): boolean {
  if (job.kind !== 'grader-training' || job.state === 'done') return false;
  const { start, textbookIds, answerSetIds } = job.setup;
  const graders = ['graderId' in start && start.graderId, job.state === 'running' && job.comparedWith];
  return [...textbookIds, ...answerSetIds, ...graders].includes(id);
}

/** Turns a set-up's ids into what a worker needs, and into the names that the grader will remember. */
export async function gatherInput(
  workspace: Workspace,
  shelf: GraderShelf,
  { start, textbookIds, answerSetIds, adaptOnAnswers, adaptation, fineTuning }: GraderSetup,
): Promise<{ input: GraderInput; sources: Sources; currentId: string }> {
  const [{ model, name, method }, current] = await Promise.all([shelf.resolve(start), shelf.current()]);
  const books = textbookIds.map((id) => workspace.textbooks.get(id));
  const paragraphs = books.flatMap(({ name, paragraphs }) => {
    const included = paragraphs.filter(({ excluded }) => !excluded);
    if (included.length === 0)
      throw new Refusal(`Every paragraph of "${name}" is excluded. Include some, or leave the textbook out.`);
    return included.map(({ text }) => text);
  });
  return {
    input: {
      start: model,
      current: shelf.fileOf(current.id),
      paragraphs,
      answerFolders: answerSetIds.map((id) => workspace.answerSets.folderOf(id)),
      adaptOnAnswers,
      adaptation: { method, ...adaptation },
      fineTuning: { method, ...fineTuning },
      modelsFolder: workspace.modelsFolder,
    },
    sources: {
      startedFrom: name,
      comparedWith: current.name,
      textbooks: books.map(({ name }) => name),
      answerSets: answerSetIds.map((id) => workspace.answerSets.get(id).name),
      learnedFrom: newLineage('graderId' in start ? start.graderId : null, answerSetIds, workspace),
      adaptOnAnswers,
    },
    currentId: current.id,
  };
}

export function graderTrainingJobs(workspace: Workspace, shelf: GraderShelf): JobKind<GraderTrainingJob> {
  return {
    atOnce: 1,
    queuesWith: 'training',
    saved: true,
    async run(job, worker, update) {
      const { input, sources, currentId } = await gatherInput(workspace, shelf, job.setup);
      update({ comparedWith: currentId, progress: null });
      const checkpointFolder = workspace.jobs.folderOf(job.id);
      await mkdir(checkpointFolder, { recursive: true });

      const shares = input.adaptOnAnswers || input.paragraphs.length > 0 ? WITH_ADAPTATION : WITHOUT_ADAPTATION;
      let reached = 0;
      const onProgress = (progress: StageProgress): void => {
        const [from, to] = shares[progress.stage];
        // Scoring makes several passes, and the bar must not go back.
        reached = Math.max(reached, from + (to - from) * progress.fraction);
        update({ progress, fraction: reached });
      };
      const grader = await workspace.graders.add(job.name, async (folder) => {
        const training = {
          ...input,
          seed: job.setup.seed,
          device: deviceFor(job, workspace),
          checkpointFolder,
          folder,
        };
        return { ...sources, ...(await worker.call('trainGrader', training, { onProgress })) };
      });
      update({ graderId: grader.id, progress: null });
      await removeFolder(checkpointFolder);
    },
  };
}
