import { z } from 'zod';
import type { Services } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { datasetsIn } from '../datasets/store';
import { id, index } from '../inputs';
import { page } from '../paging';
import { route } from '../route';
import { runsIn } from '../training/store';
import type { MasterySource } from './tasks';

const tasks = tasksIn<typeof import('./tasks')>('mastery/tasks');

/** One fold's model, applied to any data set. */
const modelOnDataset = { runId: id, fold: z.int().min(1), datasetId: id };
const studentFilter = { search: z.string().default(''), role: z.enum(['trained', 'validated', 'unseen']).optional() };
const skills = z.array(z.string()).max(200);

function withFiles<Query extends { runId: string; fold: number; datasetId: string }>(
  { workspace }: Services,
  query: Query,
): Query & MasterySource {
  const trainedOn = runsIn(workspace).summary(query.runId).datasetId;
  return {
    ...query,
    trainingFolder: trainedOn ? datasetsIn(workspace).folderOf(trainedOn) : undefined,
    modelFile: runsIn(workspace).modelFile(query.runId, query.fold),
    datasetFolder: datasetsIn(workspace).folderOf(query.datasetId),
  };
}

export const masteryRoutes = {
  /** Most practised first. */
  skills: route
    .input(z.strictObject({ datasetId: id }))
    .handler(({ input, context: { workers, workspace }, signal }) => {
      const datasetFolder = datasetsIn(workspace).folderOf(input.datasetId);
      return workers.for('mastery').call(tasks.skills, { datasetFolder }, { signal });
    }),

  students: route
    .input(z.strictObject({ ...modelOnDataset, ...studentFilter, ...page(1000) }))
    .handler(({ input, context, signal }) =>
      context.workers.for('mastery').call(tasks.students, withFiles(context, input), { signal }),
    ),

  /** `student` is an index. Without `skills`, it traces the student's six most practised. */
  timeline: route
    .input(z.strictObject({ ...modelOnDataset, student: index, skills: skills.optional() }))
    .handler(({ input, context, signal }) =>
      context.workers.for('mastery').call(tasks.timeline, withFiles(context, input), { signal }),
    ),

  learningCurve: route
    .input(z.strictObject({ ...modelOnDataset, skill: z.string() }))
    .handler(({ input, context, signal }) =>
      context.workers.for('mastery').call(tasks.learningCurve, withFiles(context, input), { signal }),
    ),

  /** `total` counts the students that pass the filter. */
  heatMap: route
    .input(z.strictObject({ ...modelOnDataset, ...studentFilter, ...page(200), skills }))
    .handler(({ input, context, signal }) =>
      context.workers.for('mastery').call(tasks.heatMap, withFiles(context, input), { signal }),
    ),
};
