import { z } from 'zod';
import { namesByCode } from '../../classroom/privacy/stand-ins';
import type { Call } from '../../jobs/services';
import { type Task, tasksIn } from '../../jobs/task';
import type { Workspace } from '../../workspace/workspace';
import { classesIn } from '../classes/store';
import { datasetsIn, sourceOfClass } from '../datasets/store';
import { asOf, id, index } from '../inputs';
import { page } from '../paging';
import { route } from '../route';
import { runsIn } from '../training/store';
import type { MasterySource } from './tasks';

const tasks = tasksIn<typeof import('./tasks')>('mastery/tasks');

/** One fold's model, applied to any data set. */
const modelOnDataset = { runId: id, fold: z.int().min(1), datasetId: id };
const studentFilter = { search: z.string().default(''), role: z.enum(['trained', 'validated', 'unseen']).optional() };
const skills = z.array(z.string()).max(200);

/** Undefined unless the data set was copied from a class that is still there. */
function namesIn(workspace: Workspace, datasetId: string): MasterySource['names'] {
  const { source } = datasetsIn(workspace).summary(datasetId);
  const classes = classesIn(workspace);
  const origin = classes.list().find(({ id }) => sourceOfClass(id) === source);
  return origin && Object.fromEntries(namesByCode(origin.id, classes.students(origin.id)));
}

/** Performs a task in the worker that keeps the last model and log. */
function trace<Input extends { runId: string; fold: number; datasetId: string }, Output>(
  task: Task<(query: Input & MasterySource) => Promise<Output>>,
  { input, context: { workers, workspace }, signal }: Call & { input: Input },
): Promise<Output> {
  const trainedOn = runsIn(workspace).summary(input.runId).datasetId;
  const source: MasterySource = {
    trainingFolder: trainedOn ? datasetsIn(workspace).folderOf(trainedOn) : undefined,
    modelFile: runsIn(workspace).modelFile(input.runId, input.fold),
    datasetFolder: datasetsIn(workspace).folderOf(input.datasetId),
    names: namesIn(workspace, input.datasetId),
  };
  return workers.for('mastery').call(task, { ...input, ...source }, { signal });
}

export const masteryRoutes = {
  /** Most practised first. */
  skills: route
    .input(z.strictObject({ datasetId: id }))
    .handler(({ input, context: { workers, workspace }, signal }) => {
      const datasetFolder = datasetsIn(workspace).folderOf(input.datasetId);
      return workers.for('mastery').call(tasks.skills, { datasetFolder }, { signal });
    }),

  /** Null for a data set that has no times. */
  times: route.input(z.strictObject(modelOnDataset)).handler((call) => trace(tasks.times, call)),

  students: route
    .input(z.strictObject({ ...modelOnDataset, ...studentFilter, ...page(1000) }))
    .handler((call) => trace(tasks.students, call)),

  /** `student` is an index. Without `skills`, it traces the student's six most practised. */
  timeline: route
    .input(
      z.strictObject({
        ...modelOnDataset,
        student: index,
        skills: skills.optional(),
        asOf,
        byDate: z.boolean().optional(),
      }),
    )
    .handler((call) => trace(tasks.timeline, call)),

  learningCurve: route
    .input(z.strictObject({ ...modelOnDataset, skill: z.string() }))
    .handler((call) => trace(tasks.learningCurve, call)),

  /** `total` counts the students that pass the filter. */
  heatMap: route
    .input(z.strictObject({ ...modelOnDataset, ...studentFilter, ...page(200), skills, asOf }))
    .handler((call) => trace(tasks.heatMap, call)),
};
