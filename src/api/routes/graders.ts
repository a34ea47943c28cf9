import { z } from 'zod';
import { Refusal } from '../../common/refusal';
import { describeModel } from '../../downloads/hub';
import { bases, READY } from '../../grading/models/bases';
import type { HubModel } from '../../grading/models/open-model';
import { adaptationSettings, fineTuningSettings } from '../../grading/settings';
import { gatherInput, trainsWith } from '../../jobs/grader-training-job';
import type { GraderPlan, GraderSetup, GraderStart } from '../../jobs/grading-types';
import { isActive, newJob } from '../../jobs/queue';
import type { ModelDownloadJob, ModelInfo } from '../../jobs/types';
import { deleteWithJobs } from '../delete-with-jobs';
import { route } from '../route';
import type { Services } from '../services';

const formOf = (schema: z.ZodType): ModelInfo['settings'] =>
  z.toJSONSchema(schema, { io: 'input' }) as ModelInfo['settings'];

async function missingModel({ shelf, planner, workspace }: Services, start: GraderStart): Promise<HubModel | null> {
  const { model } = await shelf.resolve(start);
  return planner.call('missingModel', { start: model, modelsFolder: workspace.modelsFolder });
}

async function plan(
  { workspace, shelf, planner }: Services,
  setup: GraderSetup,
  signal?: AbortSignal,
): Promise<GraderPlan> {
  return planner.call('planGrader', (await gatherInput(workspace, shelf, setup)).input, { signal });
}

export const graders = {
  list: route.graders.list.handler(({ context }) => context.shelf.list()),
  get: route.graders.get.handler(({ input, context }) => context.workspace.graders.get(input.id)),
  rename: route.graders.rename.handler(({ input, context }) => context.workspace.graders.rename(input.id, input.name)),
  choose: route.graders.choose.handler(({ input, context }) => context.shelf.choose(input.id)),

  delete: route.graders.delete.handler(({ input: { id }, context: { workspace, queue } }) =>
    deleteWithJobs(queue, {
      what: 'this grader',
      isUsedBy: (job) => trainsWith(job, id) || (job.kind === 'grader-training' && job.graderId === id),
      remove: () => workspace.graders.delete(id),
    }),
  ),

  describeDownload: route.graders.describeDownload.handler(async ({ input, context, signal }) => {
    const model = await missingModel(context, input.start);
    if (!model) return null;
    const { name, bytes } = await describeModel(model.name, context.workspace.modelsFolder, {
      revision: model.revision,
      signal,
    });
    return { name, bytes };
  }),

  download: route.graders.download.handler(async ({ input: { start }, context }) => {
    const { queue, shelf } = context;
    const [{ name }, model] = await Promise.all([shelf.resolve(start), missingModel(context, start)]);
    if (!model) throw new Refusal(`"${name}" has nothing left to download.`);
    const earlier = queue
      .list()
      .filter((job): job is ModelDownloadJob => job.kind === 'model-download' && job.state !== 'done')
      .find((job) => job.model.name === model.name && job.model.revision === model.revision);
    if (!earlier) return queue.add({ ...newJob(name), kind: 'model-download', model });
    if (!isActive(earlier)) queue.resume(earlier.id);
    return queue.get(earlier.id) as ModelDownloadJob;
  }),

  choices: route.graders.choices.handler(() => ({
    // The ready grader is offered among the graders.
    bases: bases.filter(({ name }) => name !== READY),
    adaptation: formOf(adaptationSettings),
    fineTuning: formOf(fineTuningSettings),
  })),
  plan: route.graders.plan.handler(({ input, context, signal }) => plan(context, input.setup, signal)),

  train: route.graders.train.handler(async ({ input: { setup, name }, context }) => {
    const { download } = await plan(context, setup);
    if (download) throw new Refusal(`${download} has not been downloaded. Download it first.`);
    return context.queue.add({
      ...newJob(name),
      kind: 'grader-training',
      setup,
      comparedWith: null,
      progress: null,
      graderId: null,
    });
  }),

  suggest: route.graders.suggest.handler(async ({ input, context: { shelf, liveGrader, workspace }, signal }) => {
    const { id, name } = await shelf.current();
    const question = { id: 'asked', text: input.question, references: input.references };
    const answers = input.answers.map((answer) => ({ ...answer, question }));
    const source = { graderFile: shelf.fileOf(id), modelsFolder: workspace.modelsFolder };
    return { grader: { id, name }, ...(await liveGrader.call('suggest', { ...source, answers }, { signal })) };
  }),
};
