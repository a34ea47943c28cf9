import type { Place } from '../notes';

/** One answer as a file gives it, before its question is looked up and its label is read. */
export interface AnswerRecord extends Place {
  student: string;
  questionId: string;
  questionText: string;
  references: string[];
  text: string;
  label: string;
  domain: string;
}
