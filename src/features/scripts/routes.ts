import { z } from 'zod';
import { classesIn } from '../classes/store';
import { overallCommentsIn } from '../exports/overall-comments';
import { index, ofAssignment } from '../inputs';
import { route } from '../route';
import { readScript } from './store';

const ofScript = ofAssignment.extend({ studentId: index });

export const scriptRoutes = {
  get: route
    .input(ofScript)
    .handler(({ input, context: { workspace } }) =>
      workspace.database.readConsistently(() => readScript(workspace, input.assignmentId, input.studentId)),
    ),

  /** The id of the student whose answer it is. */
  studentOf: route
    .input(z.strictObject({ answerId: index }))
    .handler(({ input, context }) => classesIn(context.workspace).answer(input.answerId).studentId),

  /** An empty text removes it. */
  setOverallComment: route
    .input(
      ofScript.extend({ text: z.string().trim().max(5000, 'An overall comment can have at most 5,000 characters.') }),
    )
    .handler(({ input: { assignmentId, studentId, text }, context }) =>
      overallCommentsIn(context.workspace).set(assignmentId, studentId, text),
    ),
};
