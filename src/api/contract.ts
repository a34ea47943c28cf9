import { eventIterator, oc, type } from '@orpc/contract';
import { z } from 'zod';
import type {
  DeviceInfo,
  DownloadJob,
  ImportJob,
  ImportPreview,
  Job,
  ModelInfo,
  Page,
  PlanSummary,
  ProtocolInfo,
  SkillSummary,
  StudentSummary,
  TrainingJob,
} from '../jobs/types';
import type { CatalogueEntry } from '../tracing/catalogue';
import type { ImportOptions } from '../tracing/import/types';
import type { FittedParameters, HeatMap, LearningCurve, Timeline } from '../tracing/mastery-types';
import type { RunRequest } from '../tracing/run-types';
import { deviceChoiceSchema } from '../workspace/device-choice';
import type { Dataset, DatasetSummary, LineRange, Preferences, Run, RunSummary } from '../workspace/types';
import { byId, column, id, index, name, paths, rename } from './contract-parts';
import { adviceContract } from './contracts/advice';
import { backupsContract } from './contracts/backups';
import { classContract } from './contracts/class';
import { classMasteryContract } from './contracts/class-mastery';
import { devicesContract } from './contracts/devices';
import { exportContract } from './contracts/export';
import { gradingContract } from './contracts/grading';
import { privacyContract } from './contracts/privacy';
import { reviewContract } from './contracts/review';
import { sampleContract } from './contracts/sample';
import { studiesContract } from './contracts/studies';

const page = (most: number): { offset: z.ZodDefault<z.ZodInt>; limit: z.ZodDefault<z.ZodInt> } => ({
  offset: index.default(0),
  limit: z.int().min(1).max(most).default(50),
});

/** `change` is a position in the report's `changes`. */
const changedLines = oc.input(z.strictObject({ id, change: index, ...page(100_000) })).output(type<Page<LineRange>>());

const importOptions = z.strictObject({
  columns: z
    .strictObject({ student: column, skill: column, item: column, time: column, order: column, correct: column })
    .optional(),
  encoding: z.string().optional(),
  sheet: z.string().optional(),
  dateOrder: z.enum(['day-first', 'month-first']).optional(),
  passMark: z.number().optional(),
} satisfies Record<keyof ImportOptions, z.ZodType>);

// Ranges are left to the run's plan, which words its refusals for the user.
const runRequest = z.strictObject({
  model: z.string(),
  settings: z.record(z.string(), z.unknown()).optional(),
  protocol: z.enum(['ghosh', 'gervet', 'strict']).optional(),
  seed: z.int().optional(),
  device: z.string().optional(),
  useGivenSplit: z.boolean().optional(),
  foldCount: z.int().optional(),
  folds: z.array(z.int()).optional(),
} satisfies Record<keyof RunRequest, z.ZodType>);

const ofFold = oc.input(z.strictObject({ id, fold: z.int().min(1) }));

/** One fold's model, applied to any data set. */
const tracing = { runId: id, fold: z.int().min(1), datasetId: id };
const studentFilter = { search: z.string().default(''), role: z.enum(['trained', 'validated', 'unseen']).optional() };
const skills = z.array(z.string()).max(200);

/** All that an interface can do. A call that is refused rejects with an error whose message is meant for the user. */
export const contract = {
  imports: {
    start: oc.input(z.strictObject({ paths, options: importOptions.default({}) })).output(type<ImportJob>()),
    /** Waits for the job to end. */
    preview: byId.output(type<ImportPreview>()),
    changedLines,
    /** Ends the import: its job leaves the list. */
    store: oc.input(z.strictObject({ id, name })).output(type<DatasetSummary>()),
    /** Also stops an import that is still reading. */
    discard: byId.output(z.void()),
  },
  datasets: {
    /** Newest first, as are runs and jobs. */
    list: oc.output(type<DatasetSummary[]>()),
    get: byId.output(type<Dataset>()),
    changedLines,
    rename,
    /** The data set's runs are kept. */
    delete: byId.output(z.void()),
    /** Gives the sample class that is already there, if there is one. */
    addSample: oc.output(type<DatasetSummary>()),
    catalogue: oc.output(type<CatalogueEntry[]>()),
    /** Downloads, imports and stores the catalogue entry with this id. */
    download: oc.input(z.strictObject({ entry: z.string() })).output(type<DownloadJob>()),
  },
  training: {
    models: oc.output(type<ModelInfo[]>()),
    protocols: oc.output(type<ProtocolInfo[]>()),
    devices: oc.output(type<DeviceInfo[]>()),
    /** Refuses what `start` would refuse. Given no protocol, it tells which one suits the data set. */
    plan: oc.input(z.strictObject({ datasetId: id, request: runRequest })).output(type<PlanSummary>()),
    start: oc
      .input(z.strictObject({ datasetId: id, request: runRequest, name: name.optional() }))
      .output(type<TrainingJob>()),
  },
  jobs: {
    list: oc.output(type<Job[]>()),
    /** Yields the whole list at once, and again whenever it changes. */
    watch: oc.output(eventIterator(type<Job[]>())),
    cancel: byId.output(z.void()),
    /** Queues a failed, cancelled or interrupted job again. Training goes on from its checkpoint. */
    resume: oc.input(z.strictObject({ id, device: deviceChoiceSchema.shape.device.optional() })).output(z.void()),
    /** Forgets a job that has ended, and its checkpoint. */
    dismiss: byId.output(z.void()),
  },
  runs: {
    list: oc.output(type<RunSummary[]>()),
    get: byId.output(type<Run>()),
    rename,
    delete: byId.output(z.void()),
    /** Every scored response, as CSV. */
    predictions: byId.output(type<Blob>()),
    /** Null for a network. */
    parameters: ofFold.output(type<FittedParameters | null>()),
    onnx: ofFold.output(type<Blob>()),
  },
  mastery: {
    students: oc
      .input(z.strictObject({ ...tracing, ...studentFilter, ...page(1000) }))
      .output(type<Page<StudentSummary>>()),
    /** Most practised first. */
    skills: oc.input(z.strictObject({ datasetId: id })).output(type<SkillSummary[]>()),
    /** `student` is an index. Without `skills`, it traces the student's six most practised. */
    timeline: oc
      .input(z.strictObject({ ...tracing, student: index, skills: skills.optional() }))
      .output(type<Timeline>()),
    learningCurve: oc.input(z.strictObject({ ...tracing, skill: z.string() })).output(type<LearningCurve>()),
    /** `total` counts the students that pass the filter. */
    heatMap: oc
      .input(z.strictObject({ ...tracing, ...studentFilter, ...page(200), skills }))
      .output(type<HeatMap & { total: number }>()),
  },
  ...gradingContract,
  ...classContract,
  ...reviewContract,
  ...adviceContract,
  ...exportContract,
  ...privacyContract,
  ...classMasteryContract,
  ...sampleContract,
  ...studiesContract,
  ...devicesContract,
  ...backupsContract,
  preferences: {
    get: oc.output(type<Preferences>()),
    set: oc
      .input(z.strictObject({ hideNames: z.boolean(), theme: z.enum(['system', 'light', 'dark']) }).partial())
      .output(type<Preferences>()),
  },
};
