import { z } from 'zod';
import type { ChangesSinceExport } from '../../classroom/export/change-types';
import { changesSince, outOfDateRows } from '../../classroom/export/changes';
import { CHANNELS, HELD_BY_CHANNEL, sentResultOf } from '../../classroom/export/sent';
import { index, ofAssignment, tab } from '../inputs';
import { route } from '../route';
import { regradesIn } from './regrades';
import { sentResultsIn } from './sent-results';
import { readMarkBook, readSentRecord } from './store';

const reason = z
  .string()
  .trim()
  .min(1, 'Give the reason for the change.')
  .max(500, 'A reason can have at most 500 characters.');

const ofStudents = ofAssignment.extend({ studentIds: z.array(index).min(1, 'Choose at least one student.') });

export const regradeRoutes = {
  changes: route.input(ofAssignment).handler(({ input: { assignmentId }, context: { workspace } }) =>
    workspace.database.readConsistently((): ChangesSinceExport => {
      const record = readSentRecord(workspace, assignmentId);
      const students = record.rows.length > 0 ? changesSince(readMarkBook(workspace, { assignmentId }), record) : [];
      return { sent: sentResultsIn(workspace).channels(assignmentId), students };
    }),
  ),

  /** The ids of the answers whose marks cannot be changed without a reason. */
  exportedAnswers: route
    .input(ofAssignment)
    .handler(({ input, context }) => [...sentResultsIn(context.workspace).exportedAnswers(input.assignmentId).keys()]),

  /** For what this tab has just done to the answers. Undoing that takes the reason away too. */
  explainMarks: route
    .input(ofAssignment.extend({ tab, answerIds: z.array(index), reason }))
    .handler(({ input: { assignmentId, answerIds, reason, tab }, context }) =>
      regradesIn(context.workspace).addToLatestActions(assignmentId, answerIds, reason, tab),
    ),

  /** For those of the students' changes that have no reason yet, or only for those that are to a total. */
  explain: route
    .input(ofStudents.extend({ reason, totalsOnly: z.boolean().default(false) }))
    .handler(({ input: { assignmentId, studentIds, reason, totalsOnly }, context: { workspace } }) =>
      workspace.database.transaction(() => {
        const regrades = changesSince(
          readMarkBook(workspace, { assignmentId }),
          readSentRecord(workspace, assignmentId),
        )
          .filter(({ studentId }) => studentIds.includes(studentId))
          .flatMap(({ studentId, unexplained }) => unexplained.map((change) => ({ ...change, studentId })))
          .filter(({ questionId }) => !totalsOnly || questionId === null);
        regradesIn(workspace).add(assignmentId, regrades, reason);
      }),
    ),

  /** The teacher has passed the changes on without a file, as by typing a total into the LMS. */
  sentByHand: route
    .input(ofStudents.extend({ channels: z.array(z.enum(CHANNELS)) }))
    .handler(({ input: { assignmentId, studentIds, channels }, context: { workspace } }) =>
      workspace.database.transaction(() => {
        const rows = outOfDateRows(readMarkBook(workspace, { assignmentId }), readSentRecord(workspace, assignmentId))
          .filter(({ studentId, channel }) => studentIds.includes(studentId) && channels.includes(channel))
          .map(({ studentId, channel, questionId, now, result: { missedAsZero, holds } }) => {
            const result = sentResultOf(now, missedAsZero, holds.length > 0 ? holds : HELD_BY_CHANNEL[channel]);
            return { studentId, channel, questionId, result };
          });
        sentResultsIn(workspace).record({ assignmentId, lastStudentId: null, rows });
      }),
    ),

  /** For files that were never sent. The reasons that were given stay. */
  forget: route
    .input(ofAssignment.extend({ channel: z.enum(CHANNELS) }))
    .handler(({ input, context }) => sentResultsIn(context.workspace).forget(input.assignmentId, input.channel)),
};
