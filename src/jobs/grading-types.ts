import type { AnswerTableShape, ScoreThresholds } from '../answers/marked/types';
import type { Suggestion } from '../grading/grader/grader';
import type { Base } from '../grading/models/bases';
import type { FineTuningSettings } from '../grading/settings';
import type { Mark, MarkedAnswer } from '../grading/types';
import type { AnswerSetReport } from '../workspace/grading-types';
import type { ModelInfo } from './types';

export interface LabelChoice {
  value: string;
  /** Null leaves its answers out. Absent, like `count`, while the files are refused. */
  mark?: Mark | null;
  count?: number;
}

/** Exactly one of `report` and `refusal` is set. `table` describes the first table, if there is one. */
export interface AnswerSetPreview {
  report: AnswerSetReport | null;
  refusal: string | null;
  table: Omit<AnswerTableShape, 'labels'> | null;
  labels: LabelChoice[];
  /** Null unless labels were read as scores. */
  thresholds: ScoreThresholds | null;
  /** A few answers of each mark, as they would be stored. */
  examples: MarkedAnswer[];
}

export interface GraderSummary {
  /** `ready` and `word-overlap` ship with Tracemark. Any other was trained here. */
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
  adaptation: ModelInfo['settings'];
  fineTuning: ModelInfo['settings'];
}

export interface GraderPlan {
  answers: { training: number; heldOut: number };
  paragraphs: number;
  /** The hub model that must be downloaded first. */
  download: string | null;
}

export interface Suggestions {
  grader: Pick<GraderSummary, 'id' | 'name'>;
  /** One for each answer. */
  suggestions: Suggestion[];
  /** For each answer, whether it is in a language that the grader does not know, so that its suggestion is not shown. */
  unreadable: boolean[];
  languageWarning: string | null;
}
