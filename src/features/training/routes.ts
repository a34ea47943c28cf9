import { z } from 'zod';
import { newJob } from '../../jobs/queue';
import type { Services } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { type RunSetup, setupOf, plainRunName, unusedRunName } from '../../tracing/run-name';
import { AS_PUBLISHED, PROTOCOL_NAMES, type RunRequest } from '../../tracing/run-types';
import { datasetsIn } from '../datasets/store';
import { lastDeviceCheck } from '../devices/device-checks';
import { id, name } from '../inputs';
import { route } from '../route';
import { originFilesIn } from './origin-files';
import { runsIn } from './store';
import type { PlanSummary, TrainingJob } from './types';

const tasks = tasksIn<typeof import('./tasks')>('training/tasks');

// Ranges are left to the run's plan, which words its refusals for the user.
const runRequest = z.strictObject({
  model: z.string(),
  preset: z.literal(AS_PUBLISHED).optional(),
  settings: z.record(z.string(), z.unknown()).optional(),
  protocol: z.enum(PROTOCOL_NAMES).optional(),
  seed: z.int().optional(),
  device: z.string().optional(),
  useGivenSplit: z.boolean().optional(),
  foldCount: z.int().optional(),
  testFrom: z.string().optional(),
  folds: z.array(z.int()).optional(),
} satisfies Record<keyof RunRequest, z.ZodType>);

const runInput = z.strictObject({
  datasetId: id,
  request: runRequest,
  from: z.strictObject({ runId: id, fold: z.int() }).optional(),
});

type RunInput = z.infer<typeof runInput>;

function plan({ workers, workspace }: Services, { datasetId, request, from }: RunInput): Promise<PlanSummary> {
  const datasetFolder = datasetsIn(workspace).folderOf(datasetId);
  return workers
    .for('planning')
    .call(tasks.plan, { datasetFolder, request, origin: from && originFilesIn(workspace, from) });
}

/** The setup of the run that has this name, or of the job that will make it. */
async function setupNamed(context: Services, name: string): Promise<RunSetup | undefined> {
  const runs = runsIn(context.workspace);
  const run = runs.list().find((run) => run.name === name);
  if (run) return setupOf(runs.get(run.id).result);
  const job = unfinishedJobs(context).find((job) => job.name === name);
  return job && plan(context, job);
}

const unfinishedJobs = ({ queue }: Services): TrainingJob[] =>
  queue.ofKind<TrainingJob>('training').filter(({ state }) => state !== 'done');

const namesInUse = (context: Services): string[] =>
  [...runsIn(context.workspace).list(), ...unfinishedJobs(context)].map(({ name }) => name);

async function defaultName({ workers, workspace }: Services, { datasetId, request }: RunInput): Promise<string> {
  const model = (await workers.for('planning').call(tasks.models, null)).find(({ name }) => name === request.model);
  return plainRunName(model?.title ?? request.model, datasetsIn(workspace).summary(datasetId).name, request.preset);
}

export const trainingRoutes = {
  models: route.handler(({ context }) => context.workers.for('planning').call(tasks.models, null)),

  protocols: route.handler(({ context }) => context.workers.for('planning').call(tasks.protocols, null)),

  devices: route.handler(({ context }) => lastDeviceCheck(context)),

  /** Refuses what `start` would refuse. Given no protocol, it tells which one suits the data set. */
  plan: route.input(runInput).handler(({ input, context }) => plan(context, input)),

  start: route
    .input(runInput.extend({ name: name.optional() }))
    .handler(async ({ input: { name, ...run }, context }) => {
      const setup = await plan(context, run);
      const baseName = await defaultName(context, run);
      const sameNamed = await setupNamed(context, baseName);
      const job = newJob(name ?? unusedRunName(baseName, setup, namesInUse(context), sameNamed));
      const notStarted = { progress: null, curves: [], runId: null };
      return context.queue.add<TrainingJob>({ ...job, kind: 'training', ...run, ...notStarted });
    }),
};
