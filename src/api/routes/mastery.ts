import type { MasterySource } from '../../jobs/tasks/mastery';
import { route } from '../route';
import type { Services } from '../services';

function withFiles<Query extends { runId: string; fold: number; datasetId: string }>(
  { workspace }: Services,
  query: Query,
): Query & MasterySource {
  const trainedOn = workspace.runs.summary(query.runId).datasetId;
  return {
    ...query,
    trainingFolder: trainedOn ? workspace.datasets.folderOf(trainedOn) : undefined,
    modelFile: workspace.runs.modelFile(query.runId, query.fold),
    datasetFolder: workspace.datasets.folderOf(query.datasetId),
  };
}

export const mastery = {
  skills: route.mastery.skills.handler(({ input, context, signal }) =>
    context.tracer.call('skills', { datasetFolder: context.workspace.datasets.folderOf(input.datasetId) }, { signal }),
  ),
  students: route.mastery.students.handler(({ input, context, signal }) =>
    context.tracer.call('students', withFiles(context, input), { signal }),
  ),
  timeline: route.mastery.timeline.handler(({ input, context, signal }) =>
    context.tracer.call('timeline', withFiles(context, input), { signal }),
  ),
  learningCurve: route.mastery.learningCurve.handler(({ input, context, signal }) =>
    context.tracer.call('learningCurve', withFiles(context, input), { signal }),
  ),
  heatMap: route.mastery.heatMap.handler(({ input, context, signal }) =>
    context.tracer.call('heatMap', withFiles(context, input), { signal }),
  ),
};
