import { basename } from 'node:path';
import { z } from 'zod';
import { schemeOf } from '../../classroom/reuse/scheme-parts';
import type { PlannedSchemeQuestion } from '../../classroom/reuse/types';
import { sha256Of } from '../../common/hash';
import { Refusal } from '../../common/refusal';
import { unusedName } from '../../common/wording';
import { inWorker } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { classesIn } from '../classes/store';
import { index, name, ofAssignment, path, target } from '../inputs';
import { route } from '../route';
import { likeliestAssignmentFor, planScheme, storeAsAssignment, writeScheme } from './apply-scheme';
import { encodeScheme, readScheme } from './scheme-file';
import { schemeSourceOf } from './scheme-source';

const tasks = tasksIn<typeof import('./tasks')>('mark-schemes/tasks');

const position = z.string().regex(/^\d+$/);
const choices = z
  .strictObject({ places: z.record(position, index.nullable()), overwrite: z.record(position, z.boolean()) })
  .partial()
  .optional();

const revisionOf = (plan: PlannedSchemeQuestion[]): string => sha256Of(JSON.stringify(plan));

const nameIn = (file: string): string =>
  basename(file)
    .replace(/( mark scheme)?( \(\d+\))?\.json$/i, '')
    .slice(0, 190) || 'Mark scheme';

export const markSchemeRoutes = {
  /** For each question, what its scheme could hold, and which of that may be a student's. */
  contents: route.input(ofAssignment).handler((call) => {
    const { workspace } = call.context;
    const { questions, classIds } = schemeSourceOf(workspace, call.input.assignmentId);
    const records = classIds.map((classId) => classesIn(workspace).record(classId));
    return inWorker(call, tasks.schemeContents, { questions, records });
  }),

  /** Holds the parts with these ids, and no others. */
  file: route.input(ofAssignment.extend({ partIds: z.array(z.string()) })).handler(({ input, context }) => {
    const scheme = schemeOf(schemeSourceOf(context.workspace, input.assignmentId).questions, input.partIds);
    if (scheme.length === 0) throw new Refusal('Every question is left out. Keep at least one.');
    const assignment = classesIn(context.workspace).assignment(input.assignmentId);
    return new File([encodeScheme(scheme)], `${assignment.name} mark scheme.json`, { type: 'application/json' });
  }),

  /** What `apply` would do. Without a `target` it looks for the right one, starting from `near`. */
  preview: route
    .input(z.strictObject({ path, near: target.optional(), target: target.optional(), choices }))
    .handler(async ({ input, context: { workspace } }) => {
      const scheme = await readScheme(input.path);
      const classes = classesIn(workspace);
      const { near = {} } = input;
      const assignmentId = input.target
        ? input.target.assignmentId
        : (near.assignmentId ?? likeliestAssignmentFor(workspace, scheme, near.classId));
      const classId = assignmentId ? classes.assignment(assignmentId).classId : (input.target ?? near).classId;
      const questions = planScheme(workspace, scheme, assignmentId, input.choices);
      const namesOf = (things: { name: string }[]): string[] => things.map((thing) => thing.name);
      return {
        target: { classId, assignmentId },
        className: unusedName('My class', namesOf(classes.list())),
        assignmentName: unusedName(nameIn(input.path), namesOf(classId ? classes.assignments(classId) : [])),
        questions,
        revision: revisionOf(questions),
      };
    }),

  /** Gives the assignment's id. It is refused if the file or the questions have changed since the preview. */
  apply: route
    .input(
      target.extend({
        path,
        choices,
        revision: z.string(),
        className: name.optional(),
        assignmentName: name.optional(),
      }),
    )
    .handler(async ({ input: { path, choices, revision, assignmentId, ...place }, context: { workspace } }) => {
      const scheme = await readScheme(path);
      function confirmedPlan(): PlannedSchemeQuestion[] {
        const plan = planScheme(workspace, scheme, assignmentId, choices);
        if (revisionOf(plan) !== revision)
          throw new Refusal('The mark scheme or your questions have changed. Look at the preview again.');
        return plan;
      }
      if (!assignmentId) {
        confirmedPlan();
        return storeAsAssignment(workspace, scheme, { ...place, assignmentName: place.assignmentName ?? nameIn(path) });
      }
      await workspace.backups.before('import', () =>
        workspace.database.transaction(() => writeScheme(workspace, confirmedPlan())),
      );
      return assignmentId;
    }),
};
