import { z } from 'zod';
import { tasksIn } from '../../jobs/task';
import { classPassages } from '../classes/class-passages';
import { classesIn } from '../classes/store';
import { id, index, ofClass } from '../inputs';
import { route } from '../route';
import { readClassInTurns } from './read-in-turns';

const tasks = tasksIn<typeof import('./tasks')>('class-mastery/tasks');

export const classMasteryRoutes = {
  heatMap: route
    .input(ofClass)
    .handler(({ input, context: { workers, workspace }, signal }) =>
      workers.for('mastery').call(tasks.heatMap, classesIn(workspace).record(input.classId), { signal }),
    ),

  timeline: route
    .input(z.strictObject({ classId: id, studentId: index }))
    .handler(async ({ input: { classId, studentId }, context: { workers, workspace }, signal }) => {
      const packed = await readClassInTurns(classesIn(workspace), classId, signal);
      return workers.for('mastery').call(tasks.timeline, { packed, studentId }, { signal });
    }),

  reteach: route
    .input(ofClass.extend({ section: z.string().optional() }))
    .handler(({ input: { classId, section }, context: { workers, workspace }, signal }) => {
      const input = {
        record: classesIn(workspace).record(classId),
        paragraphs: classPassages(workspace, classId),
        section,
      };
      return workers.for('mastery').call(tasks.reteach, input, { signal });
    }),

  /** The class's interactions, as CSV that imports as a data set. */
  log: route
    .input(z.strictObject({ classId: id, hideNames: z.boolean() }))
    .handler(({ input: { classId, hideNames }, context: { workers, workspace }, signal }) =>
      workers
        .for('mastery')
        .call(tasks.logCsv, { record: classesIn(workspace).record(classId), hideNames }, { signal }),
    ),
};
