// What a kind of grader must do. The kinds are listed in kinds/index.ts, and all that they share is in suggester.ts.
import type { Answer, Mark } from '../types';

/** What a grader makes of one answer, before any of the teacher's marks. */
export interface Judgement {
  /** In the order of MARKS, and calibrated: their softmax is the chance of each mark. */
  logits: number[];
  /** The grader could not read the answer in one piece. */
  tooLong: boolean;
  /** Named measures that the logits came from, if there are any. Like the embedding, they tell which answers are alike. */
  features: Record<string, number>;
  embedding?: Float32Array;
  /**
   * From a grader that compares meanings: the index of the reference that it went by, and for each word of that, as
   * white space divides them, the chance that the answer says it in some way.
   */
  support?: { reference: number; chances: number[] };
  /** For a key point, from such a grader: which of the answer's `splitSentences` comes closest to making it. */
  sentence?: number;
}

export interface Grader {
  /** One for each answer. A question may have no reference. `onProgress` may throw to stop. */
  judge(answers: readonly Answer[], onProgress?: (fraction: number) => void): Promise<Judgement[]>;
  release?(): Promise<void>;
}

/** What the teacher is shown: a judgement, corrected by her marks on other answers. */
export interface Suggestion {
  mark: Mark;
  /** The chance that a teacher would give this mark. */
  confidence: number;
  /** In the order of MARKS. */
  chances: number[];
  /** The answer was read in parts, which may contradict each other, so it is never suggested as correct. */
  tooLong: boolean;
}
