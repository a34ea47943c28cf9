import { newJob } from '../../jobs/queue';
import type { PlanSummary } from '../../jobs/types';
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

async function defaultName({ planner, workspace }: Services, { datasetId, request }: RunInput): Promise<string> {
  const model = (await planner.call('models', null)).find(({ name }) => name === request.model);
  return `${model?.title} on ${workspace.datasets.summary(datasetId).name}`;
}

export const training = {
  models: route.training.models.handler(({ context }) => context.planner.call('models', null)),
  protocols: route.training.protocols.handler(({ context }) => context.planner.call('protocols', null)),
  devices: route.training.devices.handler(({ context }) => context.devices.latest()),
  plan: route.training.plan.handler(({ input, context }) => plan(context, input)),

  start: route.training.start.handler(async ({ input: { name, ...run }, context }) => {
    await plan(context, run);
    const job = newJob(name ?? (await defaultName(context, run)));
    return context.queue.add({ ...job, kind: 'training', ...run, progress: null, curves: [], runId: null });
  }),
};
