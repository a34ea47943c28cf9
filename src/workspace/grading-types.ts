import type { ClassOrigin } from '../classroom/privacy/types';
import type { SavedModel } from '../grading/models/saved-model';
import type { AdaptationSettings, FineTuningSettings } from '../grading/settings';
import type { GraderReport } from '../grading/train-grader';
import type { Mark, Paragraph } from '../grading/types';

export interface Stored {
  id: string;
  name: string;
  /** Milliseconds since 1970. */
  createdAt: number;
}

export interface TextbookSummary extends Stored {
  /** With the excluded ones. */
  paragraphCount: number;
  excludedCount: number;
}

export interface TextbookParagraph extends Paragraph {
  /** Stands for this very text: a merge or a split gives new ids, so an edit made on a stale view is refused. */
  id: number;
  /** Kept in the book, but not trained on. */
  excluded: boolean;
}

export interface Textbook extends Stored {
  /** What reading the file removed or changed. */
  notes: string[];
  paragraphs: TextbookParagraph[];
}

export interface AnswerSetReport {
  counts: Record<'answers' | 'questions' | 'domains' | Mark, number>;
  notes: string[];
  /** Set if the answers were copied from a class. */
  origin?: ClassOrigin;
}

export type AnswerSet = Stored & AnswerSetReport;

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
