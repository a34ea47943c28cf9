import type { HubModel } from '../grading/models/open-model';
import type { StageProgress } from '../grading/stage';
import type { ImportOptions, TableShape } from '../tracing/import/types';
import type { StudentRole } from '../tracing/mastery-types';
import type { EpochPoint, ProtocolName, RunProgress, RunRequest } from '../tracing/run-types';
import type { ReportSummary } from '../workspace/types';
import type { GraderSetup } from './grading-types';
import type { StudyProgress } from './study-types';

/** `interrupted` means that Tracemark was closed, or died, before the job ended. */
export type JobState = 'queued' | 'running' | 'done' | 'failed' | 'cancelled' | 'interrupted';

interface JobBase {
  id: string;
  name: string;
  state: JobState;
  /** Milliseconds since 1970. */
  createdAt: number;
  /** From 0 to 1. */
  fraction: number;
  /** Why the job failed. */
  error: string | null;
  /** The words of an unexpected error, for a report. */
  errorDetail?: string;
  /** Of the job's own process, while it runs. */
  pid: number | null;
  /** Set when a job is resumed on another device than it began on. */
  device?: string;
}

/** Is `done` when its preview is ready, even if that preview is a refusal. */
export interface ImportJob extends JobBase {
  kind: 'import';
  paths: string[];
  options: ImportOptions;
}

export interface DownloadJob extends JobBase {
  kind: 'download';
  /** The id of the catalogue entry. */
  entry: string;
  /** Set once the job is done. */
  datasetId: string | null;
}

export interface TrainingJob extends JobBase {
  kind: 'training';
  datasetId: string;
  request: RunRequest;
  progress: Omit<RunProgress, 'fraction' | 'point'> | null;
  /** The curves so far. Empty once the job is done, since its run has them. */
  curves: EpochPoint[];
  /** Set once the job is done. */
  runId: string | null;
}

export interface TextbookJob extends JobBase {
  kind: 'textbook';
  path: string;
  /** Set once the job is done. */
  textbookId: string | null;
}

export interface ModelDownloadJob extends JobBase {
  kind: 'model-download';
  model: HubModel;
}

export interface GraderTrainingJob extends JobBase {
  kind: 'grader-training';
  setup: GraderSetup;
  /** The id of the grader that was current when the job last started to run. */
  comparedWith: string | null;
  progress: StageProgress | null;
  /** Set once the job is done. */
  graderId: string | null;
}

/** `cancelled` means paused: cancelling a study removes its job. */
export interface StudyJob extends JobBase {
  kind: 'study';
  studyId: string;
  progress: Omit<StudyProgress, 'fraction'> | null;
}

export type Job = StudyJob | ImportJob | DownloadJob | TrainingJob | TextbookJob | ModelDownloadJob | GraderTrainingJob;

/** Exactly one of `report` and `refusal` is set. `table` is set, in both cases, when the files are a table. */
export interface ImportPreview {
  report: ReportSummary | null;
  refusal: string | null;
  table: TableShape | null;
}

/** The JSON Schema of one setting. */
export interface SettingSchema {
  type?: 'number' | 'integer' | 'boolean' | 'string';
  title?: string;
  description?: string;
  default?: unknown;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
}

export interface ModelInfo {
  name: string;
  title: string;
  description: string;
  /** It is the default for logs of at least this many interactions. */
  defaultFrom?: number;
  /** Whether a trained one can be exported as ONNX. */
  isNetwork?: boolean;
  settings: { properties: Record<string, SettingSchema> };
}

export interface ProtocolInfo {
  name: ProtocolName;
  title: string;
  description: string;
}

export interface DeviceInfo {
  name: string;
  available: boolean;
  detail: string;
  /** Billions of operations a second, in a large matrix product. */
  gigaflops?: number;
}

export interface PlanSummary {
  /** With the defaults filled in. */
  settings: Record<string, unknown>;
  seed: number;
  protocol: ProtocolName;
  /** How the students will be split, in words. */
  split: string;
  folds: number[];
  notes: string[];
}

export interface Page<Item> {
  items: Item[];
  total: number;
}

export interface StudentSummary {
  /** The student's index in the log. */
  index: number;
  student: string;
  role?: StudentRole;
  /** How many interactions the student has. */
  length: number;
}

export interface SkillSummary {
  skill: string;
  interactions: number;
  correct: number;
  students: number;
}
