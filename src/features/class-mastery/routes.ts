import { z } from 'zod';
import { tasksIn } from '../../jobs/task';
import { classEditorIn } from '../classes/class-editor';
import { classPassages } from '../classes/class-passages';
import { classesIn } from '../classes/store';
import { asOf, id, index, ofClass } from '../inputs';
import { route } from '../route';
import { readClassInTurns } from './read-in-turns';

const tasks = tasksIn<typeof import('./tasks')>('class-mastery/tasks');

export const classMasteryRoutes = {
  heatMap: route
    .input(ofClass.extend({ asOf }))
    .handler(({ input: { classId, asOf }, context: { workers, workspace }, signal }) =>
      workers.for('mastery').call(tasks.heatMap, { record: classesIn(workspace).record(classId), asOf }, { signal }),
    ),

  timeline: route
    .input(z.strictObject({ classId: id, studentId: index, asOf, byDate: z.boolean().optional() }))
    .handler(async ({ input: { classId, ...view }, context: { workers, workspace }, signal }) => {
      const packed = await readClassInTurns(classesIn(workspace), classId, signal);
      return workers.for('mastery').call(tasks.timeline, { packed, ...view }, { signal });
    }),

  reteach: route
    .input(ofClass.extend({ section: z.string().optional(), asOf }))
    .handler(({ input: { classId, section, asOf }, context: { workers, workspace }, signal }) => {
      const input = {
        record: classesIn(workspace).record(classId),
        paragraphs: classPassages(workspace, classId),
        section,
        asOf,
      };
      return workers.for('mastery').call(tasks.reteach, input, { signal });
    }),

  /** The assignments were done on the days of their imports. */
  confirmDates: route.input(z.strictObject({ assignmentIds: z.array(id) })).handler(({ input, context }) => {
    for (const assignmentId of input.assignmentIds) classEditorIn(context.workspace).confirmDate(assignmentId);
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
