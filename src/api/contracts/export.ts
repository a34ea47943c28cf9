import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { GradebookPreview, MoodleIdentifier, MarkingStanding } from '../../classroom/export/types';
import type { Assignment } from '../../classroom/types';
import type { AnswerSet } from '../../workspace/grading-types';
import { id, index, name, path } from '../contract-parts';

export type * from '../../classroom/export/types';

export interface ExportSummary {
  assignment: Assignment;
  className: string;
  standings: Record<MarkingStanding, number>;
  withoutTotal: { name: string; standing: MarkingStanding }[];
  /** The students who handed in only some questions, whether or not the others count as 0. */
  partlyAbsent: number;
  /** How many totals each identifier would bring into Moodle's gradebook. */
  foundInMoodle: Record<MoodleIdentifier, number>;
  /** In the whole class. */
  ownMarks: number;
}

const book = z.strictObject({ assignmentId: id, missedAsZero: z.boolean().default(false) });
const ofClass = z.strictObject({ classId: id });

const gradebookOptions = z.strictObject({
  column: z.union([index, name]).optional(),
  source: z.union([index, z.literal('total')]).optional(),
  rescale: z.boolean().optional(),
  scaleFrom: z.record(z.string(), z.number().min(0, 'Points cannot be negative.')).optional(),
  keepExisting: z.boolean().optional(),
  comments: z.enum(['add', 'replace', 'none']).optional(),
  matches: z.record(z.string().regex(/^\d+$/), index.nullable()).optional(),
});

const fileChoice = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['students', 'answers', 'workbook']) }),
  z.strictObject({ kind: z.literal('moodle-import'), identifier: z.enum(['email', 'number', 'login']) }),
  z.strictObject({ kind: z.literal('feedback'), references: z.boolean() }),
]);

export const exportContract = {
  exports: {
    summary: oc.input(book).output(type<ExportSummary>()),
    /** The file comes with its preview, so that what is saved is what was shown. The original is not touched. */
    gradebook: oc
      .input(book.extend({ path, options: gradebookOptions.default({}) }))
      .output(type<{ preview: GradebookPreview; file: File }>()),
    file: oc.input(book.extend({ choice: fileChoice })).output(type<File>()),
    /** Stores a copy of the class's own marks for training graders. */
    asAnswerSet: oc.input(ofClass).output(type<AnswerSet>()),
  },
};
