import { z } from 'zod';
import { resultsOf } from '../../classroom/export/results';
import { studentTotalOf } from '../../classroom/export/student-totals';
import { studentPoliciesIn } from '../classes/student-policies';
import { index, ofAssignment } from '../inputs';
import { route } from '../route';
import { readMarkBook } from './store';

const adjustment = z.strictObject({
  points: z
    .number('An adjustment must be a number, such as 2 or -1.5.')
    .min(-1_000_000)
    .max(1_000_000)
    .refine((points) => points !== 0, 'An adjustment must add some points or take some off.'),
  reason: z
    .string()
    .trim()
    .min(1, 'Give the reason for the adjustment.')
    .max(500, 'A reason can have at most 500 characters.'),
});

export const studentPolicyRoutes = {
  /** Every student of the class, with their total and any excuse or adjustment. */
  list: route
    .input(ofAssignment)
    .handler(({ input, context }) => resultsOf(readMarkBook(context.workspace, input)).map(studentTotalOf)),

  /** Replaces both, and changes no mark. */
  set: route
    .input(ofAssignment.extend({ studentId: index, excused: z.boolean(), adjustment: adjustment.nullable() }))
    .handler(({ input: { assignmentId, ...policy }, context }) =>
      studentPoliciesIn(context.workspace).set(assignmentId, policy),
    ),
};
