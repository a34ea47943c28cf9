import { z } from 'zod';
import { index, mark, ofAssignment, paths, points } from '../inputs';
import { route } from '../route';
import { settleConflicts } from './conflicts';
import { chooseHeldMarks } from './held-marks';
import { teamOverview, teamWaiting } from './overview';
import { runMerge, runUndo } from './run-merge';

const ofFiles = ofAssignment.extend({ paths });
const ofMerge = ofAssignment.extend({ id: index });

const entry = z.strictObject({
  mark: mark.optional(),
  points: points.nullable().optional(),
  keyPoints: z.array(z.string()).nullable().optional(),
});

const decision = z.strictObject({
  key: z.string(),
  answerIds: z.array(index).min(1),
  choice: z.union([z.strictObject({ side: index }), z.strictObject({ entry }), z.literal('take-back')]),
});

/** The lead's side of what comes back from her markers. */
export const teamRoutes = {
  overview: route
    .input(ofAssignment)
    .handler(({ input, context }) => teamOverview(context.workspace, input.assignmentId)),

  waiting: route
    .input(ofAssignment.extend({ answerIds: z.array(index).optional() }))
    .handler(({ input, context }) => teamWaiting(context.workspace, input.assignmentId, input.answerIds)),

  preview: route.input(ofFiles).handler((call) => runMerge(call, { ...call.input, isPreview: true })),

  /** `revision` is the preview's. */
  merge: route.input(ofFiles.extend({ revision: z.string().optional() })).handler((call) => runMerge(call, call.input)),

  previewUndo: route.input(ofMerge).handler((call) => runUndo(call, { ...call.input, isPreview: true })),

  undo: route.input(ofMerge).handler((call) => runUndo(call, call.input)),

  /** Gives the same answers' conflicts as they are afterwards. */
  settle: route
    .input(ofAssignment.extend({ decisions: z.array(decision).min(1, 'Choose at least one conflict.') }))
    .handler(({ input, context }) => settleConflicts(context.workspace, input.assignmentId, input.decisions)),

  /** Takes or leaves marks that were held back, by their keys. */
  chooseHeld: route
    .input(
      ofAssignment.extend({
        keys: z.array(z.string()).min(1, 'Choose at least one mark.'),
        choice: z.enum(['taken', 'left']).nullable(),
      }),
    )
    .handler(({ input, context }) => chooseHeldMarks(context.workspace, input.assignmentId, input.keys, input.choice)),
};
