/** In order, from the most credit to none. Every list of three chances follows this order. */
export const MARKS = ['correct', 'partial', 'incorrect'] as const;
export type Mark = (typeof MARKS)[number];

export interface Question {
  /** Answers with the same id are to the same question. */
  id: string;
  /** Empty when the file gives only an id. */
  text: string;
  /** At least one, the best first. */
  references: string[];
  /** Its one reference is a key point or a misconception, which an answer states (`correct`) or does not (`incorrect`). */
  isKeyPoint?: boolean;
}

export interface Answer {
  question: Question;
  text: string;
  /** The teacher's, if it has been given. */
  mark?: Mark;
}

/** It lacks a mark if its label could not be mapped to one. Only a study can then use it. */
export interface LabelledAnswer extends Answer {
  /** The label or score as the file gave it. Absent in a copy of a class, and in a set that version 0.1.0 imported. */
  label?: string;
  /** The subject or module. Empty when the file has none. */
  domain: string;
  /** The student's, such as a school or a gender, where the file gives it. No grader reads it. */
  group?: string;
}

export interface MarkedAnswer extends LabelledAnswer {
  mark: Mark;
}

export const hasMark = <Given extends LabelledAnswer>(answer: Given): answer is Given & MarkedAnswer =>
  answer.mark !== undefined;

export interface Paragraph {
  /** The nearest heading above it, or empty. */
  heading: string;
  /** Every heading above it, from the chapter down. */
  headings: string[];
  /** Where it starts, counted from 1, in a format that has pages. */
  page: number | null;
  text: string;
}
