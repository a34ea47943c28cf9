import { z } from 'zod';
import { inWorker } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { withFractions } from '../../jobs/with-fractions';
import { ofMarkBook, toFile } from '../exports/routes';
import { index, path } from '../inputs';
import { route } from '../route';
import { readFeedbackSource } from './store';

const tasks = tasksIn<typeof import('./tasks')>('feedback/tasks');

const PIECE_BYTES = 1 << 20;

const sheetChoices = z.strictObject({
  references: z.boolean().default(false),
  released: z.array(z.string()).default([]),
});

const naming = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('names') }),
  z.strictObject({
    kind: z.literal('moodle'),
    path,
    matches: z.record(z.string().regex(/^\d+$/), index.nullable()).default({}),
  }),
  z.strictObject({ kind: z.literal('canvas'), path }),
]);

const ofPdfs = ofMarkBook.extend({
  choices: sheetChoices
    .extend({ unfinished: z.boolean().default(false), naming: naming.default({ kind: 'names' }) })
    .prefault({}),
});

const ofOnePdf = ofMarkBook
  .pick({ assignmentId: true, missedAsZero: true })
  .extend({ studentId: index, choices: sheetChoices.prefault({}) });

export const feedbackRoutes = {
  plan: route.input(ofPdfs).handler((call) => {
    const source = readFeedbackSource(call.context.workspace, call.input);
    return inWorker(call, tasks.plan, { source, choices: call.input.choices });
  }),

  /**
   * Yields its progress, then the zip in pieces of base64, then its name. A stream cannot carry a file, and this way no
   * copy is left on the disk if the teacher stops it.
   */
  zip: route.input(ofPdfs).handler(async function* (call) {
    const request = { source: readFeedbackSource(call.context.workspace, call.input), choices: call.input.choices };
    const { file, sent } = yield* withFractions((onProgress) => inWorker(call, tasks.zipOfPdfs, request, onProgress));
    for (let at = 0; at < file.bytes.length; at += PIECE_BYTES) {
      yield Buffer.from(file.bytes.subarray(at, at + PIECE_BYTES)).toString('base64');
    }
    yield { name: file.name, sent };
  }),

  /** One HTML file, to print. */
  sheets: route.input(ofMarkBook.extend({ choices: sheetChoices.prefault({}) })).handler(async (call) => {
    const source = readFeedbackSource(call.context.workspace, call.input);
    const { file, sent } = await inWorker(call, tasks.sheetsToPrint, { source, choices: call.input.choices });
    return { file: toFile(file), sent };
  }),

  pdf: route.input(ofOnePdf).handler(async (call) => {
    const { studentId, choices, ...book } = call.input;
    const source = readFeedbackSource(call.context.workspace, { ...book, studentIds: [studentId] });
    const { file, ...rest } = await inWorker(call, tasks.onePdf, { source, choices });
    return { file: toFile(file), ...rest };
  }),
};
