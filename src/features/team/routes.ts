import { z } from 'zod';
import { Refusal } from '../../common/refusal';
import { index, mark, ofAssignment, paths, points } from '../inputs';
import { route } from '../route';
import { settleConflicts } from './conflicts';
import { chooseHeldMarks } from './held-marks';
import { mergeFiles, readFiles, undoMerge } from './merging';
import { teamOverview, teamWaiting } from './overview';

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

  preview: route.input(ofFiles).handler(async ({ input, context: { workspace } }) => {
    const files = await readFiles(input.paths);
    return workspace.database.rehearse(() => mergeFiles(workspace, input.assignmentId, files));
  }),

  /** `revision` is the preview's. If the merge would now do anything else, it is not made. */
  merge: route
    .input(ofFiles.extend({ revision: z.string().optional() }))
    .handler(async ({ input, context: { workspace } }) => {
      const files = await readFiles(input.paths);
      return workspace.database.transaction(() => {
        const outcome = mergeFiles(workspace, input.assignmentId, files);
        if (outcome.revision !== (input.revision ?? outcome.revision))
          throw new Refusal('The marks or the files have changed, so nothing was merged. Look at the preview again.');
        return outcome;
      });
    }),

  previewUndo: route
    .input(ofMerge)
    .handler(({ input, context: { workspace } }) =>
      workspace.database.rehearse(() => undoMerge(workspace, input.assignmentId, input.id)),
    ),

  undo: route
    .input(ofMerge)
    .handler(({ input, context: { workspace } }) =>
      workspace.database.transaction(() => undoMerge(workspace, input.assignmentId, input.id)),
    ),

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
