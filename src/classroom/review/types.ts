import type { Suggestion } from '../../grading/grader/grader';
import type { Mark, Paragraph } from '../../grading/types';
import type { MarkOrigin } from '../types';

/** What the grader makes of one question's written answers, given the marks so far. Answers go by their ids. */
export interface Advice {
  /** Every written answer is in one group, whose most typical answer is first. Groups do not change with the marks. */
  groups: number[][];
  /** The unmarked answers, those most worth looking at first. */
  order: number[];
  /** For the unmarked answers. Empty while the question has neither a reference nor a mark. */
  suggestions: Record<number, Pick<Suggestion, 'mark' | 'confidence' | 'tooLong'>>;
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
}

/** The marks that one question's answers have so far. */
export type MarksById = Record<number, { mark: Mark; origin: MarkOrigin } | undefined>;
