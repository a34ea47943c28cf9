import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { AnswerRole, MarkedAnswerOptions } from '../../answers/marked/types';
import { READY, WORD_OVERLAP } from '../../grading/models/bases';
import { MARKS } from '../../grading/types';
import type {
  AnswerSetPreview,
  GraderChoices,
  GraderPlan,
  GraderSetup,
  GraderSummary,
  Suggestions,
} from '../../jobs/grading-types';
import type { GraderTrainingJob, ModelDownloadJob, TextbookJob } from '../../jobs/types';
import type {
  AnswerSet,
  Textbook,
  TextbookParagraph,
  TextbookSummary,
  TrainedGrader,
} from '../../workspace/grading-types';
import { byId, column, id, index, name, path, paths, rename } from '../contract-parts';

const mark = z.enum(MARKS);
const text = z.string().max(50_000, 'A text can have at most 50,000 characters.');
const ids = z.array(id).refine((ids) => new Set(ids).size === ids.length, 'Each can be chosen only once.');

const paragraph = z.strictObject({
  id: index,
  excluded: z.boolean(),
  heading: z.string(),
  headings: z.array(z.string()),
  page: index.nullable(),
  text: z.string(),
} satisfies Record<keyof TextbookParagraph, z.ZodType>);

const answerOptions = z.strictObject({
  columns: z
    .strictObject({
      student: column,
      question: column,
      questionId: column,
      reference: column,
      answer: column,
      mark: column,
      domain: column,
    } satisfies Record<AnswerRole, z.ZodType>)
    .optional(),
  encoding: z.string().optional(),
  sheet: z.string().optional(),
  questions: path.optional(),
  labels: z.record(z.string(), mark.nullable()).optional(),
  correctFrom: z.number().optional(),
  incorrectUpTo: z.number().optional(),
} satisfies Record<keyof MarkedAnswerOptions, z.ZodType>);
const answerFiles = { paths, options: answerOptions.default({}) };

const graderId = z.union([id, z.enum([READY, WORD_OVERLAP])] as z.ZodType<string, string>[]);
const start = z.union([
  z.strictObject({ graderId }),
  z.strictObject({ base: z.string().trim().min(1, 'Give the name of a model, or the path of its folder.').max(1000) }),
]);

// Ranges are left to the plan, which words its refusals for the user.
const settings = z.record(z.string(), z.unknown()).default({});
const setup = z.strictObject({
  start,
  textbookIds: ids.default([]),
  answerSetIds: ids.min(1, 'Choose at least one set of marked answers.'),
  adaptOnAnswers: z.boolean().default(false),
  adaptation: settings,
  fineTuning: settings,
  seed: index.default(1),
} satisfies Record<keyof GraderSetup, z.ZodType>);

export const gradingContract = {
  textbooks: {
    /** Reads the file and stores its paragraphs. A file that is refused fails the job, and nothing is stored. */
    add: oc.input(z.strictObject({ path })).output(type<TextbookJob>()),
    list: oc.output(type<TextbookSummary[]>()),
    get: byId.output(type<Textbook>()),
    rename,
    delete: byId.output(z.void()),
    exclude: oc.input(z.strictObject({ id, paragraphIds: z.array(index), excluded: z.boolean() })).output(z.void()),
    /** Joins a paragraph and the next of its section. Like `split`, it returns what takes their place. */
    merge: oc.input(z.strictObject({ id, paragraphId: index })).output(type<TextbookParagraph[]>()),
    /** Cuts before the UTF-16 code unit at `offset`. */
    split: oc.input(z.strictObject({ id, paragraphId: index, offset: index })).output(type<TextbookParagraph[]>()),
    /** Undoes or redoes either. It is refused unless both sides have the same text. */
    putBack: oc
      .input(z.strictObject({ id, inPlaceOf: z.array(index).min(1), paragraphs: z.array(paragraph).min(1) }))
      .output(z.void()),
  },
  answerSets: {
    /** What `add` would store, or why it would refuse. */
    preview: oc.input(z.strictObject(answerFiles)).output(type<AnswerSetPreview>()),
    add: oc.input(z.strictObject({ ...answerFiles, name })).output(type<AnswerSet>()),
    list: oc.output(type<AnswerSet[]>()),
    rename,
    /** The graders that were trained on it are kept. */
    delete: byId.output(z.void()),
  },
  graders: {
    /** The trained ones, newest first, and then the shipped ones. */
    list: oc.output(type<GraderSummary[]>()),
    get: byId.output(type<TrainedGrader>()),
    rename,
    /** The graders that started from it are kept, and do not need it. */
    delete: byId.output(z.void()),
    /** Makes it the current grader. */
    choose: oc.input(z.strictObject({ id: graderId })).output(z.void()),
    /** Asks the hub what `download` would fetch. Null if nothing is missing. */
    describeDownload: oc.input(z.strictObject({ start })).output(type<{ name: string; bytes: number } | null>()),
    /** Fetches a base, or the base of a grader. */
    download: oc.input(z.strictObject({ start })).output(type<ModelDownloadJob>()),
    /** The bases on offer, and the settings of both stages. */
    choices: oc.output(type<GraderChoices>()),
    /** Refuses what `train` would refuse, except for a missing download, which it names. Uses no network. */
    plan: oc.input(z.strictObject({ setup })).output(type<GraderPlan>()),
    train: oc.input(z.strictObject({ setup, name })).output(type<GraderTrainingJob>()),
    /** From the current grader. An answer that has a mark keeps it, and informs the others. Nothing is stored. */
    suggest: oc
      .input(
        z.strictObject({
          question: text.default(''),
          references: z
            .array(text.trim().min(1, 'A reference cannot be empty.'))
            .min(1, 'Give at least one reference.')
            .max(50),
          answers: z.array(z.strictObject({ text, mark: mark.optional() })).max(10_000),
        }),
      )
      .output(type<Suggestions>()),
  },
};
