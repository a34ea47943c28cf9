import { z } from 'zod';
import { overallCommentsIn } from '../exports/overall-comments';
import { index, ofAssignment } from '../inputs';
import { route } from '../route';

const ofScript = ofAssignment.extend({ studentId: index });

export const scriptRoutes = {
  /** An empty text removes it. */
  setOverallComment: route
    .input(
      ofScript.extend({ text: z.string().trim().max(5000, 'An overall comment can have at most 5,000 characters.') }),
    )
    .handler(({ input: { assignmentId, studentId, text }, context }) =>
      overallCommentsIn(context.workspace).set(assignmentId, studentId, text),
    ),
};
