import type { RunRecord, StudyRun } from '../../studies/runs';
import type { StudyFolder } from './study-folder';

/** What one run of a study is given, whichever its kind. */
export interface RunContext {
  folder: StudyFolder;
  run: StudyRun;
  /** Where the run's files go. */
  into: string;
  modelsFolder: string;
  device?: string;
  onFraction(fraction: number): void;
}

export type Outcome = Omit<RunRecord, 'seconds'>;
