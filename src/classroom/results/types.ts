import type { Mark } from '../../grading/types';
import type { Bin } from '../../statistics/histogram';
import type { MarkingStanding } from '../export/types';
import type { QuestionPolicies } from '../types';

export type { Bin };

export interface Distribution {
  mean: number;
  standardDeviation: number;
  lowest: number;
  lowerQuartile: number;
  median: number;
  upperQuartile: number;
  highest: number;
  bins: Bin[];
}

export interface TotalsAnalysis {
  /** Those who have a total. */
  students: number;
  withoutTotal: { standing: MarkingStanding; students: number }[];
  /** Their students are in no count. */
  sectionsNotSitting: string[];
  outOf: number | null;
  /** Students drew questions that are worth more or less, so their totals are brought to `outOf`. */
  isScaled: boolean;
  /** Or why there is none. */
  distribution: Distribution | 'unmarked' | 'too-few';
}

export interface Reliability {
  /** Cronbach's. */
  alpha: number;
  /** Those that everyone with a total was asked. */
  questions: number;
  /** Enough students have a total to put it into words. */
  isConclusive: boolean;
}

/** A figure among the students who did best on the other questions, and among those who did worst. */
interface ByStrength {
  strongest: number;
  weakest: number;
}

export interface Discrimination {
  /** Of the question's points with the share of the other questions' points. */
  correlation: number;
  students: number;
  /** The mean share of the question's points. Null if ties leave no two groups. */
  shares: ByStrength | null;
}

interface KeyPointCount {
  id: string;
  text: string;
  /** Negative for a deduction. */
  points: number;
  ticked: number;
  /** The answers whose ticks say whether it is there. */
  judged: number;
}

export interface OptionCount {
  /** Either may be empty. */
  label: string;
  text: string;
  isRight: boolean;
  chosen: number;
  /** The share of each group's answers that chose it. */
  shares: ByStrength | null;
}

export interface OptionCounts {
  /** The answers with a text, marked or not. */
  answers: number;
  /** How many of them are the strongest students'. */
  strongest: number;
  options: OptionCount[];
  /** The answers that name no option plainly, or one that is too rare to list. */
  others: number;
}

export interface WrongAnswer {
  text: string;
  verdict: Exclude<Mark, 'correct'>;
  count: number;
}

/** A reason to look at the question again. */
export type QuestionNote =
  { kind: 'reversed' | 'few-points' } | { kind: 'distractor'; option: OptionCount; chosen: number; strongest: number };

export interface QuestionAnalysis extends QuestionPolicies {
  /** Null for a question that was left out of the assignment but counts in the total. */
  questionId: number | null;
  title: string;
  text: string;
  outOf: number | null;
  /** Of the students in its figures. */
  verdicts: Record<Mark | 'blank', number>;
  points: MeanPoints;
  /** Of its points. Null without a mean, or if it is worth nothing. */
  meanShare: number | null;
  /** Enough students have answered, and enough is marked, to put `meanShare` into words. */
  isConclusive: boolean;
  /** Or why there is none. `alone` is said of a quiz's only question. */
  discrimination: Discrimination | 'unmarked' | 'too-few' | 'no-variance' | 'alone';
  isDiscriminationConclusive: boolean;
  notes: QuestionNote[];
  /** Empty if no answer was judged by ticks. */
  keyPoints: KeyPointCount[];
  /** The marked answers that `keyPoints` says nothing of. */
  markedWithoutTicks: number;
  options: OptionCounts | null;
  wrongAnswers: WrongAnswer[];
}

export interface MeanPoints {
  /** Null until most of the answers are marked. */
  mean: number | null;
  students: number;
  /** Those who have an answer that is not yet marked. */
  waiting: number;
}

export interface SectionMeans {
  sections: string[];
  /** Each question, then the total. `means` has one for each of `sections`. */
  rows: { title: string; text: string; outOf: number | null; means: MeanPoints[] }[];
}

export interface AssignmentAnalysis {
  assignmentName: string;
  totals: TotalsAnalysis;
  reliability: Reliability | null;
  questions: QuestionAnalysis[];
  /** Empty where one section is chosen. */
  bySection: SectionMeans;
  /** The fewest students that each kind of figure needs. */
  fewest: { distribution: number; correlation: number; conclusion: number };
}
