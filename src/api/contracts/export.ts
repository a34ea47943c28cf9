import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { GradebookPreview, LeftOutSummary, MoodleIdentifier, MarkingStanding } from '../../classroom/export/types';
import type { Assignment } from '../../classroom/types';
import type { AnswerSet } from '../../workspace/grading-types';
import { id, index, name, ofClass, path, points } from '../contract-parts';

export type * from '../../classroom/export/types';

export interface ExportSummary {
  assignment: Assignment;
  className: string;
  standings: Record<MarkingStanding, number>;
  withoutTotal: { name: string; standing: MarkingStanding }[];
  /** The students who handed in only some questions, whether or not the others count as 0. */
  partlyAbsent: number;
  /** What the totals are out of, the highest first. Empty while a left-out question's worth is not known. */
  maxima: number[];
  leftOut: LeftOutSummary[];
  /** How many totals each identifier would bring into Moodle's gradebook. */
  foundInMoodle: Record<MoodleIdentifier, number>;
  /** In the whole class. */
  ownMarks: number;
}

const book = z.strictObject({ assignmentId: id, missedAsZero: z.boolean().default(false) });

const maximum = points.positive('A maximum must be more than 0.');
const byNumber = z.string().regex(/^\d+$/);

const gradebookOptions = z.strictObject({
  column: z.union([index, name]).optional(),
  source: z.union([index, z.literal('total')]).optional(),
  outOf: maximum.optional(),
  rescale: z.boolean().optional(),
  scaleFrom: z.record(z.string(), points).optional(),
  keepExisting: z.boolean().optional(),
  comments: z.enum(['add', 'replace', 'none']).optional(),
  matches: z.record(byNumber, index.nullable()).optional(),
});

const fileChoice = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['students', 'answers', 'workbook']) }),
  z.strictObject({
    kind: z.literal('moodle-import'),
    identifier: z.enum(['email', 'number', 'login']),
    outOf: maximum.optional(),
    rescale: z.boolean().optional(),
  }),
  z.strictObject({ kind: z.literal('feedback'), references: z.boolean() }),
]);

export const exportContract = {
  exports: {
    summary: oc.input(book).output(type<ExportSummary>()),
    /** The file comes with its preview, so that what is saved is what was shown, and not while that `waitsFor` a choice. */
    gradebook: oc
      .input(book.extend({ path, options: gradebookOptions.default({}) }))
      .output(type<{ preview: GradebookPreview; file: File | null }>()),
    file: oc.input(book.extend({ choice: fileChoice })).output(type<File>()),
    /** Whether a left-out question counts towards the totals, what it is worth, and points by student id. */
    decideLeftOut: oc
      .input(
        z.strictObject({
          id: index,
          counted: z.boolean().optional(),
          points: points.optional(),
          typed: z.record(byNumber, points.nullable()).optional(),
        }),
      )
      .output(z.void()),
    /** Stores a copy of the class's own marks for training graders. */
    asAnswerSet: oc.input(ofClass).output(type<AnswerSet>()),
  },
};
