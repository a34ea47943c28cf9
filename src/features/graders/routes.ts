import { randomUUID } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { areDistinct } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import { formOf } from '../../common/settings';
import { describeModel } from '../../downloads/hub';
import { bases, READY, READY_MULTILINGUAL, READY_SMALL, WORD_OVERLAP } from '../../grading/models/bases';
import type { HubModel } from '../../grading/models/open-model';
import { adaptationSettings, fineTuningSettings } from '../../grading/settings';
import { isActive, newJob } from '../../jobs/queue';
import { inWorker, type Services } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { byId, id, index, mark, name } from '../inputs';
import { route } from '../route';
import { deleteRoute, deletionFrom, renameRoute } from '../stored-routes';
import { availableGradersIn } from './available-graders';
import { readingWorker } from './reading-worker';
import { costsOn } from './costs';
import { dueOffer } from './offer';
import { gradersIn } from './store';
import { thisComputer } from './this-computer';
import { gatherInput } from './training-job';
import type { GraderPlan, GraderSetup, GraderStart, GraderTrainingJob, ModelDownloadJob } from './types';

const trainingTasks = tasksIn<typeof import('./training-tasks')>('graders/training-tasks');
const exportTasks = tasksIn<typeof import('./export-tasks')>('graders/export-tasks');
const suggestionTasks = tasksIn<typeof import('./suggestion-tasks')>('graders/suggestion-tasks');

const text = z.string().max(50_000, 'A text can have at most 50,000 characters.');
const ids = z.array(id).refine(areDistinct, 'Each can be chosen only once.');

const graderId = z.union([id, z.enum([READY, READY_SMALL, READY_MULTILINGUAL, WORD_OVERLAP])] as z.ZodType<
  string,
  string
>[]);
const start = z.union([
  z.strictObject({ graderId }),
  z.strictObject({ base: z.string().trim().min(1, 'Give the name of a model, or the path of its folder.').max(1000) }),
]);

const downloadRequest = z.strictObject({ start, makeCurrent: z.boolean().default(false) });

// Ranges are left to the plan, which words its refusals for the user.
const settings = z.record(z.string(), z.unknown()).default({});
const setup = z.strictObject({
  start,
  textbookIds: ids.default([]),
  answerSetIds: ids.min(1, 'Choose at least one set of marked answers.'),
  adaptOnAnswers: z.boolean().default(false),
  adaptation: settings,
  fineTuning: settings,
  seed: index.default(1),
} satisfies Record<keyof GraderSetup, z.ZodType>);

/** A grader stands for itself here, whether or not training can start from it. */
async function missingModel(
  { workers, workspace }: Services,
  start: GraderStart,
): Promise<{ name: string; model: HubModel | null }> {
  const available = availableGradersIn(workspace);
  const { name, model: file } =
    'base' in start
      ? await available.resolve(start)
      : { name: (await available.get(start.graderId)).name, model: available.fileOf(start.graderId) };
  const input = { start: file, modelsFolder: workspace.modelsFolder };
  return { name, model: await workers.for('planning').call(trainingTasks.missingModel, input) };
}

async function plan({ workers, workspace }: Services, setup: GraderSetup, signal?: AbortSignal): Promise<GraderPlan> {
  const { input, note } = await gatherInput(workspace, setup);
  return { ...(await workers.for('planning').call(trainingTasks.plan, input, { signal })), note };
}

export const deleteGrader = deletionFrom(gradersIn, 'this grader');

export const graderRoutes = {
  /** The trained ones, newest first, and then the shipped ones. */
  list: route.handler(({ context }) => availableGradersIn(context.workspace).list()),

  get: route.input(byId).handler(({ input, context }) => gradersIn(context.workspace).get(input.id)),

  rename: renameRoute(gradersIn),

  /** A trained grader with its base, as the one file that the library loads. */
  exportModel: route.input(byId).handler(async (call) => {
    const { workspace } = call.context;
    const graderFile = availableGradersIn(workspace).fileOf(call.input.id);
    const path = join(workspace.temporaryFolder(), `${randomUUID()}.safetensors`);
    try {
      await inWorker(call, exportTasks.write, { graderFile, modelsFolder: workspace.modelsFolder, path });
      return new Blob([await readFile(path)]);
    } finally {
      await rm(path, { force: true });
    }
  }),

  /** Makes it the current grader. */
  choose: route
    .input(z.strictObject({ id: graderId }))
    .handler(({ input, context }) => availableGradersIn(context.workspace).choose(input.id)),

  /** The graders that started from it are kept, and do not need it. */
  delete: deleteRoute(deleteGrader),

  /** Each ready grader's download and time here, and which to recommend. Uses no network. */
  costs: route.handler(async (call) => costsOn(await thisComputer(call))),

  dueOffer: route.handler(({ context }) => dueOffer(context.workspace)),

  /** Whatever the answer was, the offer is not due again. */
  answerOffer: route.handler(({ context }) => gradersIn(context.workspace).answerOffer()),

  /** Asks the hub what `download` would fetch. Null if nothing is missing. */
  describeDownload: route.input(z.strictObject({ start })).handler(async ({ input, context, signal }) => {
    const { model } = await missingModel(context, input.start);
    if (!model) return null;
    const { name, bytes } = await describeModel(model.name, context.workspace.modelsFolder, {
      revision: model.revision,
      signal,
    });
    return { name, bytes };
  }),

  /** Fetches a base, or the base of a grader. `makeCurrent` yields to a trained grader, and to any later choice. */
  download: route.input(downloadRequest).handler(async ({ input: { start, makeCurrent }, context }) => {
    const { queue, workspace } = context;
    const { name, model } = await missingModel(context, start);
    if (!model) throw new Refusal(`"${name}" has nothing left to download.`);
    if (makeCurrent && 'graderId' in start) {
      gradersIn(workspace).setAwaited(start.graderId);
      gradersIn(workspace).answerOffer();
    }
    const earlier = queue
      .ofKind<ModelDownloadJob>('model-download')
      .filter((job) => job.state !== 'done')
      .find((job) => job.model.name === model.name && job.model.revision === model.revision);
    if (!earlier) return queue.add<ModelDownloadJob>({ ...newJob(name), kind: 'model-download', model });
    if (!isActive(earlier)) queue.resume(earlier.id);
    return queue.get(earlier.id) as ModelDownloadJob;
  }),

  /** The bases on offer, and the settings of both stages. */
  choices: route.handler(() => ({
    // The small ready grader is offered among the graders.
    bases: bases.filter(({ name }) => name !== READY_SMALL),
    adaptation: formOf(adaptationSettings),
    fineTuning: formOf(fineTuningSettings),
  })),

  /** Refuses what `train` would refuse, except for a missing download, which it names. Uses no network. */
  plan: route
    .input(z.strictObject({ setup }))
    .handler(({ input, context, signal }) => plan(context, input.setup, signal)),

  train: route.input(z.strictObject({ setup, name })).handler(async ({ input: { setup, name }, context }) => {
    const { download } = await plan(context, setup);
    if (download) throw new Refusal(`${download} has not been downloaded. Download it first.`);
    return context.queue.add<GraderTrainingJob>({
      ...newJob(name),
      kind: 'grader-training',
      setup,
      comparedWith: null,
      progress: null,
      graderId: null,
    });
  }),

  /** From the current grader. An answer that has a mark keeps it, and informs the others. Nothing is stored. */
  suggest: route
    .input(
      z.strictObject({
        question: text.default(''),
        references: z
          .array(text.trim().min(1, 'A reference cannot be empty.'))
          .min(1, 'Give at least one reference.')
          .max(50),
        answers: z.array(z.strictObject({ text, mark: mark.optional() })).max(10_000),
      }),
    )
    .handler(async ({ input, context: { workers, workspace }, signal }) => {
      const { grader, ...source } = await availableGradersIn(workspace).currentSource();
      const question = { id: 'asked', text: input.question, references: input.references };
      const answers = input.answers.map((answer) => ({ ...answer, question }));
      const result = await readingWorker({ workers }).call(
        suggestionTasks.suggest,
        { ...source, resourcesFolder: workspace.resourcesFolder, answers },
        { signal },
      );
      return { grader, ...result };
    }),
};
