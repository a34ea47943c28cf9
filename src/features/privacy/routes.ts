import { z } from 'zod';
import { displayNames } from '../../answers/students/roster';
import { TRACE_KINDS } from '../../classroom/privacy/types';
import { inWorker } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { withFractions } from '../../jobs/with-fractions';
import { classesIn } from '../classes/store';
import { index, ofClass } from '../inputs';
import { route } from '../route';
import { erase, planErasure } from './erasure';

const tasks = tasksIn<typeof import('./tasks')>('privacy/tasks');

/** Without a student, the whole class. */
const target = ofClass.extend({ studentId: index.optional() });

export const privacyRoutes = {
  overview: route.input(ofClass).handler(({ input: { classId }, context: { workspace } }) => {
    const students = classesIn(workspace).students(classId);
    const names = displayNames(students);
    const named = students.map(({ id }, place) => ({ id, name: names[place] }));
    named.sort((a, b) => a.name.localeCompare(b.name));
    return { className: classesIn(workspace).get(classId).name, students: named };
  }),

  /** Every word of the export under pseudonyms that might be a name. */
  reviewNames: route
    .input(ofClass)
    .handler((call) => inWorker(call, tasks.reviewNames, classesIn(call.context.workspace).record(call.input.classId))),

  /** Without choices, every likely name is masked. Choices are refused if the class has changed since its review. */
  forResearch: route
    .input(ofClass.extend({ choices: z.strictObject({ revision: z.string(), masked: z.array(index) }).optional() }))
    .handler(async (call) => {
      const { classId, choices } = call.input;
      const record = classesIn(call.context.workspace).record(classId);
      const bytes = await inWorker(call, tasks.researchFiles, { record, choices });
      return new File([new Uint8Array(bytes)], 'class-under-pseudonyms.zip');
    }),

  planErasure: route.input(target).handler((call) => planErasure(call, call.input)),

  /** Yields the fraction of the backups that is done, and then the outcome. */
  erase: route
    .input(
      target.extend({
        revision: z.string(),
        /** The traces to delete. */
        also: z.array(z.object({ kind: z.enum(TRACE_KINDS), id: z.string() })).default([]),
        /** The mentions to mask. Without it, the likely ones. */
        masked: z.array(z.string()).optional(),
      }),
    )
    .handler(async function* (call) {
      yield yield* withFractions((onProgress) => erase(call, call.input, onProgress));
    }),
};
