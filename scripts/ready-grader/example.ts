import type { MarkedAnswer } from '../../src/grading/types';

/** What the heads of a ready grader are trained on. */
export interface Example extends MarkedAnswer {
  /** `real`, or how it was written or generated. */
  kind: string;
  /** The corpus that its question is from, or `written`. */
  source: string;
  language: string;
  /** For each word of the reference, whether the answer makes the point that it belongs to. */
  wordsSaid?: boolean[];
  /** Whether its corpus labels it as contradicting the reference. Only real answers have such a label. */
  contradicts?: boolean;
  /** The sentence that makes a key point. */
  evidence?: string;
}
