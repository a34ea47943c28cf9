import { newJob } from '../../jobs/queue';
import type { PlanSummary, TrainingJob } from '../../jobs/types';
import { type RunSetup, setupOf, unusedRunName } from '../../tracing/run-name';
import type { RunRequest } from '../../tracing/run-types';
import { route } from '../route';
import type { Services } from '../services';

interface RunInput {
  datasetId: string;
  request: RunRequest;
}

function plan({ planner, workspace }: Services, { datasetId, request }: RunInput): Promise<PlanSummary> {
  return planner.call('plan', { datasetFolder: workspace.datasets.folderOf(datasetId), request });
}

/** The run that has this name, or the job that will make it. */
async function setupNamed(context: Services, name: string): Promise<RunSetup | undefined> {
  const run = context.workspace.runs.list().find((run) => run.name === name);
  if (run) return setupOf(context.workspace.runs.get(run.id).result);
  const job = unfinishedJobs(context).find((job) => job.name === name);
  return job && plan(context, job);
}

const unfinishedJobs = ({ queue }: Services): TrainingJob[] =>
  queue.list().filter((job): job is TrainingJob => job.kind === 'training' && job.state !== 'done');

const namesInUse = (context: Services): string[] =>
  [...context.workspace.runs.list(), ...unfinishedJobs(context)].map(({ name }) => name);

async function plainName({ planner, workspace }: Services, { datasetId, request }: RunInput): Promise<string> {
  const model = (await planner.call('models', null)).find(({ name }) => name === request.model);
  return `${model?.title} on ${workspace.datasets.summary(datasetId).name}`;
}

export const training = {
  models: route.training.models.handler(({ context }) => context.planner.call('models', null)),
  protocols: route.training.protocols.handler(({ context }) => context.planner.call('protocols', null)),
  devices: route.training.devices.handler(({ context }) => context.devices.latest()),
  plan: route.training.plan.handler(({ input, context }) => plan(context, input)),

  start: route.training.start.handler(async ({ input: { name, ...run }, context }) => {
    const setup = await plan(context, run);
    const plain = await plainName(context, run);
    const namesake = await setupNamed(context, plain);
    const job = newJob(name ?? unusedRunName(plain, setup, namesInUse(context), namesake));
    return context.queue.add({ ...job, kind: 'training', ...run, progress: null, curves: [], runId: null });
  }),
};
