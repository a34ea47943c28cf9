import type { SettingsForm } from '../../common/settings';
import type { Suggestion } from '../../grading/grader/grader';
import type { Base } from '../../grading/models/bases';
import type { HubModel } from '../../grading/models/open-model';
import type { SavedModel } from '../../grading/models/saved-model';
import type { AdaptationSettings, FineTuningSettings } from '../../grading/settings';
import type { StageProgress } from '../../grading/stage';
import type { GraderReport } from '../../grading/train-grader';
import type { Job } from '../../jobs/types';
import type { Stored } from '../../workspace/stored-folders';
import type { AnswerSet } from '../answer-sets/types';

export interface GraderSummary {
  /** The three ready graders and `word-overlap` ship with Tracemark. Any other was trained here. */
  id: string;
  name: string;
  /** Null for a shipped grader. */
  createdAt: number | null;
  /** The weights that training from it changes by default. Null if it cannot be trained. */
  method: FineTuningSettings['method'] | null;
  /** Its base, while that is not on this machine: a hub model to download, or a folder that has gone. */
  missing: { kind: 'hub' | 'folder'; name: string } | null;
  /** Whether it is the user's choice. Another is current while this one's base is missing. */
  chosen: boolean;
  current: boolean;
}

/** `download` comes before the first marking. `news` is for someone who has marked with an earlier version's grader. */
export type DueOffer = 'download' | 'news' | null;

/** The ready graders on this computer. A reading is one answer against one reference or key point. */
export interface GraderCosts {
  graders: { id: string; bytes: number; secondsToOpen: number; secondsPerReading: number }[];
  /** What the recommendation assumes. */
  typicalClass: { students: number; questions: number };
  recommendedId: string;
  /** Why the small one is recommended, if it is. */
  lacks: 'memory' | 'speed' | null;
}

/** A grader by its id, or a base by its name on the hub or its path. */
export type GraderStart = { graderId: string } | { base: string };

export interface GraderSetup {
  start: GraderStart;
  textbookIds: string[];
  answerSetIds: string[];
  /** Also adapt on the questions with their references and correct answers. */
  adaptOnAnswers: boolean;
  adaptation: Record<string, unknown>;
  fineTuning: Record<string, unknown>;
  seed: number;
}

export interface GraderChoices {
  bases: Base[];
  adaptation: SettingsForm;
  fineTuning: SettingsForm;
}

export interface GraderPlan {
  answers: { training: number; heldOut: number };
  paragraphs: number;
  /** The hub model that must be downloaded first. */
  download: string | null;
  /** Says so if training starts from another grader than the one named. */
  note?: string;
}

export interface Suggestions {
  grader: Pick<GraderSummary, 'id' | 'name'>;
  /** One for each answer. */
  suggestions: Suggestion[];
  /** For each answer, whether it is in a language that the grader does not know, so that its suggestion is not shown. */
  unreadable: boolean[];
  languageWarning: string | null;
}

export interface ModelDownloadJob extends Job {
  kind: 'model-download';
  model: HubModel;
}

export interface GraderTrainingJob extends Job {
  kind: 'grader-training';
  setup: GraderSetup;
  /** The id of the grader that was current when the job last started to run. */
  comparedWith: string | null;
  progress: StageProgress | null;
  /** Set once the job is done. */
  graderId: string | null;
}

/** A set of marked answers as a grader remembers it. The id is null if the set had gone before it was recorded. */
export type LearnedFrom = Pick<AnswerSet, 'name' | 'origin'> & { id: string | null };

/** How a grader was made. Its sources go by their names at the time, since they may since have been deleted. */
export interface GraderDetails {
  base: SavedModel['base'];
  startedFrom: string;
  comparedWith: string;
  textbooks: string[];
  answerSets: string[];
  /** For finding a student's data. Read it with `lineageOf`, since graders from earlier versions have none. */
  learnedFrom?: LearnedFrom[];
  adaptOnAnswers: boolean;
  settings: { adaptation: AdaptationSettings; fineTuning: FineTuningSettings; seed: number };
  report: GraderReport;
}

export type TrainedGrader = Stored & GraderDetails;
