import type { SettingsForm } from '../../common/settings';
import type { Base } from '../../grading/models/bases';
import type { Job } from '../../jobs/types';
import type { Comparison } from '../../studies/compare';
import type { PaperTable } from '../../studies/export/paper-table';
import type { TableFormat } from '../../studies/export/table-formats';
import type { Preset } from '../../studies/presets';
import type { RerunVerdict } from '../../studies/rerun';
import type { StudyDraft, StudyKind } from '../../studies/study';
import type { Stored } from '../../workspace/stored-folders';

export interface StudyProgress {
  /** Counts of runs. */
  total: number;
  done: number;
  failed: number;
  running: { key: string; fraction: number }[];
  /** Of the whole study's time. */
  fraction: number;
  secondsLeft: number;
}

export interface StudyChoices {
  presets: Preset[];
  /** What a grading arm can start from, and its settings. */
  bases: Base[];
  gradingSettings: SettingsForm;
  /** The grading rows that need no training, and their settings. */
  shipped: { name: string; title: string }[];
  shippedSettings: SettingsForm;
}

export interface StudyPlan {
  runs: number;
  /** Those that another study has already finished. */
  reused: number;
  /** A rough guess, for the rest on this machine. */
  seconds: number;
  /** How many run side by side. */
  lanes: number;
  /** The protocol and folds of each log. */
  logs: { name: string; protocol: string; folds: number[]; useGivenSplit?: boolean }[];
  /** What a reader of a grading study's scores must know. */
  caveats?: string[];
}

export interface StudySummary extends Stored, StudyDetails {
  finished: number;
}

/** A study file was not opened, and will be once the files of its data are given. */
export interface LackOfData {
  /** Says which data. */
  missingData: string;
}

export interface RunState {
  key: string;
  label: string;
  model: string;
  /** Set once it has finished. */
  seconds: number | null;
  failure: string | null;
}

export interface StudyView extends StudySummary {
  draft: StudyDraft;
  versions: Record<string, string>;
  tables: Record<'arms' | 'configurations', PaperTable>;
  /** Null until a tracing run has finished. */
  further: PaperTable | null;
  /** Null until a run that adapts has finished. */
  adaptation: PaperTable | null;
  notes: string[];
  /** Null unless the study was opened from a file that records scores, or is another's rerun. */
  rerun: RerunVerdict | null;
  runStates: RunState[];
  /** A rough guess, for the unfinished runs on this machine. */
  secondsLeft: number;
}

export interface StudyDetails {
  kind: StudyKind;
  /** The names of its data sets. */
  sets: string[];
  runs: number;
}

/** `cancelled` means paused: cancelling a study removes its job. */
export interface StudyJob extends Job {
  kind: 'study';
  studyId: string;
  progress: Omit<StudyProgress, 'fraction'> | null;
}

export interface Differences {
  comparison: Comparison;
  table: PaperTable;
  files: Record<TableFormat, string>;
}
