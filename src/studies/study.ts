// The schemas of a study: as a researcher drafts it, and as it is stored once prepared.
import { z } from 'zod';
import { areDistinct } from '../common/group-by';
import { plainIssue } from '../common/plain-issue';
import { Refusal } from '../common/refusal';
import { AS_PUBLISHED, PROTOCOL_NAMES } from '../tracing/run-types';
import type { DataKind } from './data-hash';
import { answersKindOf, preparedTask, type TaskChoices, taskChoices } from './grading/choices';
import { recipeSchema, sha256 as hash } from './recipe';

export const STUDY_FORMAT = 1;

const label = z.string().trim().min(1).max(200);
const value = z.union([z.number(), z.boolean(), z.string()]);
const values = z.record(z.string(), value);
const protocol = z.enum(PROTOCOL_NAMES);
/** As in a `RunRequest`. */
const split = {
  useGivenSplit: z.boolean().optional(),
  testFrom: z.union([z.string(), z.number().transform(String)]).optional(),
};

/** Where data is: in the workspace, in files, or wherever its hash is found. A hash, if given, must match. */
const source = z.strictObject({
  id: z.uuid().optional(),
  paths: z.array(z.string()).min(1).optional(),
  hash: hash.optional(),
  /** How its files are read. */
  import: recipeSchema.optional(),
});
const storedSource = z.object({ hash, import: recipeSchema.optional() });

/** Files of predictions that were made elsewhere, or a hash of them. The files' ids give a `set` or `fold` that is left out. */
const predictionSource = source.omit({ id: true }).extend({
  set: label.optional(),
  fold: z.int().min(1).optional(),
  seed: z.int().min(0).optional(),
});

/** The `model` of a row that has `predictions`. */
export const OUTSIDE = 'outside';

/** One model with its own settings, or its outside predictions: a row of the study's main table. */
export const armSchema = z
  .strictObject({
    label,
    /** A tracing model's name, or a grader's base. */
    model: z.string().min(1).default(OUTSIDE),
    /** Of a tracing model. Its settings go on top. */
    preset: z.literal(AS_PUBLISHED).optional(),
    settings: values.default({}),
    predictions: z.array(predictionSource).optional(),
  })
  .refine(
    ({ model, preset, settings, predictions }) =>
      predictions ? model === OUTSIDE && !preset && Object.keys(settings).length === 0 : model !== OUTSIDE,
    'needs either a model with its settings, or predictions',
  );

const design = {
  name: label,
  arms: z.array(armSchema).min(1, 'choose at least one model').max(100),
  vary: z
    .strictObject({
      mode: z.enum(['grid', 'one-at-a-time', 'random']),
      settings: z.record(
        z.string(),
        z.array(value).min(1, 'needs at least one value').refine(areDistinct, 'repeats a value'),
      ),
      /** How many combinations a random search draws for each arm. */
      samples: z.int().min(1).optional(),
    })
    .default({ mode: 'grid', settings: {} }),
  seeds: z.array(z.int().min(0)).min(1, 'needs at least one seed').refine(areDistinct, 'repeats a seed').default([1]),
};
const listOfSets = <Set extends z.ZodType>(set: Set): z.ZodArray<Set> =>
  z.array(set).min(1, 'choose at least one data set').max(100);
const domain = {
  name: label,
  seen: z.boolean().default(true),
  leaveOut: z.array(z.string()).default([]),
  ...taskChoices.shape,
};

/** What a researcher chooses. */
export const draftSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    ...design,
    kind: z.literal('tracing'),
    sets: listOfSets(z.strictObject({ name: label, log: source, protocol: protocol.optional(), ...split })),
    /** For logs with no split of their own. */
    foldCount: z.int().default(5),
    /** By default, all. */
    folds: z.array(z.int().min(1)).min(1, 'needs at least one fold').optional(),
  }),
  z.strictObject({
    ...design,
    kind: z.literal('grading'),
    sets: listOfSets(
      z
        .strictObject({ ...domain, answers: source.optional(), test: source.optional(), textbook: source.optional() })
        .refine(({ answers, test }) => answers ?? test, 'needs "answers", or "test" alone'),
    ),
  }),
]);

const configuration = z.object({
  arm: z.int().min(0),
  /** The value of each varied setting that the arm's model has. */
  varied: values,
  /** A guess at the seconds that one run takes on one core, for each data set. */
  seconds: z.array(z.number()),
  /** Of a tracing model: whether its settings are those that a published figure can stand beside. */
  asPublished: z.boolean().optional(),
  /** Of an outside row: what was ignored in its files. */
  notes: z.array(z.string()).optional(),
});
const prepared = {
  ...design,
  format: z.literal(STUDY_FORMAT),
  versions: z.object({ tracemark: z.string() }).catchall(z.string()),
  configurations: z.array(configuration),
};

/** A draft that has been checked against its data, with nothing left to a default that a later version could change. */
export const studySchema = z.discriminatedUnion('kind', [
  z.object({
    ...prepared,
    kind: z.literal('tracing'),
    sets: z.array(
      z.object({
        name: label,
        log: storedSource,
        protocol,
        ...split,
        /** Those of the study's folds that this log has. */
        folds: z.array(z.int()),
        /** The catalogue's id, if the log is one of the published benchmarks under its own protocol. */
        benchmark: z.string().optional(),
      }),
    ),
    foldCount: z.int(),
    folds: z.array(z.int()).optional(),
  }),
  z.object({
    ...prepared,
    kind: z.literal('grading'),
    sets: z.array(
      z.object({
        ...domain,
        ...preparedTask.shape,
        answers: storedSource.optional(),
        test: storedSource.optional(),
        textbook: storedSource.optional(),
      }),
    ),
    /** The commit, or the hash of the weights, of each base. */
    revisions: z.record(z.string(), z.string()),
    /** What a reader of its scores must know. */
    caveats: z.array(z.string()).optional(),
  }),
]);

export type SettingValue = z.infer<typeof value>;
export type Source = z.infer<typeof source>;
export type StoredSource = z.infer<typeof storedSource>;
export type PredictionSource = z.infer<typeof predictionSource>;
export type Arm = z.infer<typeof armSchema>;
export type StudyDraft = z.infer<typeof draftSchema>;
export type Configuration = z.infer<typeof configuration>;
export type Study = z.infer<typeof studySchema>;
export type StudyKind = Study['kind'];
export type TracingStudy = Extract<Study, { kind: 'tracing' }>;
export type GradingStudy = Extract<Study, { kind: 'grading' }>;

/** @param what Starts the refusal: "The study file". */
export function parsedAs<Output>(what: string, schema: z.ZodType<Output>, given: unknown): Output {
  const { format } = Object(given);
  if (format > STUDY_FORMAT)
    throw new Refusal(`${what} was saved by a newer version of Tracemark. Update Tracemark to open it.`);
  const parsed = schema.safeParse(given, { error: plainIssue });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) =>
    path.length ? `${path.join('.')}: ${message}` : message,
  );
  throw new Refusal(`${what} cannot be used (${faults.slice(0, 5).join('; ')}).`);
}

export const predictionSourcesOf = ({ arms }: { arms: Arm[] }): PredictionSource[] =>
  arms.flatMap(({ predictions = [] }) => predictions);

type SetWith<AnySource> =
  { log: AnySource } | (TaskChoices & { answers?: AnySource; test?: AnySource; textbook?: AnySource });

/** Every piece of data that a study or a draft names. */
export function sourcesOf<AnySource>({
  sets,
}: {
  sets: SetWith<AnySource>[];
}): { kind: DataKind; source: AnySource }[] {
  return sets.flatMap((set) => {
    const named: [DataKind, AnySource | undefined][] =
      'log' in set
        ? [['log', set.log]]
        : [
            [answersKindOf(set), set.answers],
            [answersKindOf(set), set.test],
            ['textbook', set.textbook],
          ];
    return named.flatMap(([kind, source]) => (source ? [{ kind, source }] : []));
  });
}

/** The sources of a draft's data and of its outside predictions. */
export function allSourcesOf(draft: StudyDraft): Source[] {
  return [...sourcesOf<Source>(draft).map(({ source }) => source), ...predictionSourcesOf(draft)];
}
