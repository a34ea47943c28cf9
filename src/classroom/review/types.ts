import type { Suggestion } from '../../grading/grader/grader';
import type { Mark, Paragraph } from '../../grading/types';
import type { GivenMark, MarkOrigin, Scoring, Ticks } from '../types';

/** What is suggested of one key point or deduction. */
export interface SuggestedTick {
  id: string;
  isMade: boolean;
  /** Where the sentence that makes it starts and ends in the answer. Null if it is not made. */
  sentence: [start: number, end: number] | null;
}

export interface AnswerSuggestion extends Pick<Suggestion, 'mark' | 'confidence' | 'tooLong'> {
  /** With a rubric, one for each of its entries. `mark` is then what they earn, and `confidence` is that all are right. */
  ticks?: SuggestedTick[];
}

/** A question's rubric as it is now, and the teacher's decisions by answer id. */
export interface RubricMarks extends Scoring {
  given: Record<number, GivenMark | undefined>;
}

/** What the grader makes of one question's written answers, given the marks so far. Answers go by their ids. */
export interface Advice {
  /** Every written answer is in one group, whose most typical answer is first. Groups do not change with the marks. */
  groups: number[][];
  /** The unmarked answers, those most worth looking at first. */
  order: number[];
  /** For the unmarked answers. Empty while the question has no reference, rubric or mark. */
  suggestions: Record<number, AnswerSuggestion>;
  /** The `rubricKeyOf` the question that the suggestions were made for. */
  rubricKey?: string;
  /** Pairs of similar answers that were given different marks. */
  conflicts: [number, number][];
}

export interface CoveredText {
  text: string;
  /** `neutral` is for spaces and small words, which say nothing either way. */
  state: 'covered' | 'missing' | 'neutral';
}

export interface SimilarAnswer {
  answerId: number;
  mark: Mark;
}

export interface Passage extends Paragraph {
  textbook: string;
}

/** How often the suggestions agreed with marks that were given blind, with a 95% interval. */
export interface SampleAgreement {
  agreed: number;
  size: number;
  low: number;
  high: number;
}

export interface SampledAnswer {
  answerId: number;
  /** As it was when the sample was drawn. */
  suggestion: Mark;
  /** With a rubric, the ticks that it followed from. */
  ticks?: Ticks;
}

/** The marks that one question's answers have so far. */
export type MarksById = Record<number, { mark: Mark; origin: MarkOrigin } | undefined>;
