import type { z } from 'zod';
import type { Option } from './options/listed-options';

/** What a rule makes of one answer. */
export interface Ruling {
  /** Of the question's points, from 0 to 1. Null if the rule cannot tell, so that the teacher must. */
  share: number | null;
  /** One plain sentence, such as "43.2 km/h is 12 m/s." */
  reason: string;
}

/** Is made once for a question, and is then asked about each answer. */
export type Rule = (answer: string) => Ruling;

export interface QuestionWording {
  text: string;
  /** The best first. An answer that matches any of them is right. */
  references: readonly string[];
}

/** What a kind is inferred from. There may be no reference and no answer yet. */
export interface KindEvidence extends QuestionWording {
  /** The written answers, with their repeats. */
  answers: readonly string[];
  /** The LMS has given some of them points. */
  isScoredByLms?: boolean;
}

/** A question's options, as far as it and its references tell them. */
export interface OptionReading {
  options: Option[];
  right: Option[];
  /** What an answer chose, or nothing if that is not plain. An option that is not known is its own text. */
  read(answer: string): (Option | string)[];
}

/** What a file in this folder exports. */
export interface KindDefinition<Schema extends z.ZodObject> {
  /** As a teacher would call it. */
  title: string;
  /** Its `name`, and its settings with their defaults. */
  schema: Schema;
  recognises(evidence: KindEvidence): boolean;
  /** Null for a kind that has no rule. There is at least one reference. */
  ruleFor: ((question: QuestionWording, settings: z.output<Schema>) => Rule) | null;
  /** For a kind whose answers choose among options. Null if this question's do not. There is at least one reference. */
  optionsFor?(question: QuestionWording): OptionReading | null;
}
