import { z } from 'zod';
import { summariseLeftOut } from '../../classroom/export/left-out-summary';
import { foundInMoodle } from '../../classroom/export/moodle-import';
import { ownMarksOf } from '../../classroom/export/own-marks';
import { bonusMaximumOf, expectedIn, inChosenSection, maximaOf, resultsOf } from '../../classroom/export/results';
import { sentExport } from '../../classroom/export/sent';
import { sentInFile, sentInGradebook } from '../../classroom/export/sent-in-files';
import { studentTotalOf } from '../../classroom/export/student-totals';
import type { ExportedFile, MarkingStanding, MoodleIdentifier } from '../../classroom/export/types';
import { notSittingAssignment } from '../../classroom/sections';
import { inWorker } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { classImportsIn } from '../classes/import-store';
import { classesIn } from '../classes/store';
import { id, index, name, path, points } from '../inputs';
import { route } from '../route';
import { sentResultsIn } from './sent-results';
import { readMarkBook } from './store';

const tasks = tasksIn<typeof import('./tasks')>('exports/tasks');

/** A `MarkBookChoice`. */
export const ofMarkBook = z.strictObject({
  assignmentId: id,
  missedAsZero: z.boolean().default(false),
  section: z.string().optional(),
  studentIds: z.array(index).optional(),
});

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
]);

export const toFile = ({ name, bytes }: ExportedFile): File => new File([new Uint8Array(bytes)], name);

export const exportRoutes = {
  summary: route.input(ofMarkBook).handler(({ input, context }) => {
    const classes = classesIn(context.workspace);
    const book = readMarkBook(context.workspace, input);
    const everyone = resultsOf(book);
    const results = expectedIn(book, everyone);
    const count = (wanted: MarkingStanding, among = results): number =>
      among.filter(({ standing }) => standing === wanted).length;
    const found = (identifier: MoodleIdentifier): number =>
      inChosenSection(book, foundInMoodle(everyone, identifier)).length;
    return {
      assignment: classes.assignment(input.assignmentId),
      className: book.className,
      students: book.students.map(({ section }) => ({ section })),
      sectionsNotSitting: notSittingAssignment(book.students, book.assignment.answers).sections,
      standings: {
        marked: count('marked'),
        unmarked: count('unmarked'),
        'partly-absent': count('partly-absent'),
        'points-unknown': count('points-unknown'),
        absent: count('absent'),
        'not-asked': count('not-asked'),
        excused: count('excused'),
        voided: count('voided'),
      },
      withoutTotal: results.filter(({ total }) => total === null).map(({ name, standing }) => ({ name, standing })),
      partlyAbsent: count('partly-absent', inChosenSection(book, resultsOf({ ...book, missedAsZero: false }))),
      maxima: maximaOf(inChosenSection(book, everyone)),
      bonusMaximum: bonusMaximumOf(results),
      aboveMaximum: results.filter(({ total, maximum }) => (total ?? 0) > (maximum ?? 0)).length,
      policies: results.map(studentTotalOf).filter(({ excused, adjustment }) => excused || adjustment),
      leftOut: summariseLeftOut(book),
      foundInMoodle: { email: found('email'), number: found('number'), login: found('login') },
      ownMarks: ownMarksOf(classes.record(book.assignment.classId)).length,
    };
  }),

  /** The file comes with its preview, so that what is saved is what was shown. It is null while a choice is missing. */
  gradebook: route.input(ofMarkBook.extend({ path, options: gradebookOptions.default({}) })).handler(async (call) => {
    const { path, options } = call.input;
    const book = readMarkBook(call.context.workspace, call.input);
    const { preview, file } = await inWorker(call, tasks.fillGradebook, { book, path, options });
    return { preview, file: file && toFile(file), sent: sentInGradebook(book, preview, options) };
  }),

  file: route.input(ofMarkBook.extend({ choice: fileChoice })).handler(async (call) => {
    const book = readMarkBook(call.context.workspace, call.input);
    const { choice } = call.input;
    return { file: toFile(await inWorker(call, tasks.exportMarks, { book, choice })), sent: sentInFile(book, choice) };
  }),

  /** Takes the `sent` that came with a file, once the file has been saved. */
  record: route.input(sentExport).handler(({ input, context }) => sentResultsIn(context.workspace).record(input)),

  /** Whether a left-out question counts towards the totals, what it is worth, and points by student id. */
  decideLeftOut: route
    .input(
      z.strictObject({
        id: index,
        counted: z.boolean().optional(),
        points: points.optional(),
        typed: z.record(byNumber, points.nullable()).optional(),
      }),
    )
    .handler(({ input: { id, ...decision }, context }) =>
      classImportsIn(context.workspace).quizzes.decide(id, decision),
    ),
};
