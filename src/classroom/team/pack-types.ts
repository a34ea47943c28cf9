import type { ClassAnswer, QuestionDetails } from '../types';
import type { MarkingGuide, PackLabel, ReturnedAnswer, ReturnedQuestion } from './types';

export interface PackQuestion extends ReturnedQuestion, MarkingGuide, Pick<QuestionDetails, 'label' | 'bonus'> {
  comments: string[];
}

interface PackStudent {
  /** Differs from pack to pack, so that two markers cannot put their packs together. */
  key: string;
  /** A pseudonym, unless the pack has names. */
  name: string;
}

export interface PackAnswer extends Pick<ReturnedAnswer, 'key' | 'questionId' | 'digest'>, Pick<ClassAnswer, 'text'> {
  studentKey: string;
  status: 'answered' | 'attachment' | 'paper';
}

/** The one file that a marker is given. It holds no mark. */
export interface Pack extends PackLabel {
  /** Of two files of one pack, this tells which is the later. */
  savedAt: number;
  withNames: boolean;
  questions: PackQuestion[];
  students: PackStudent[];
  answers: PackAnswer[];
}

/** A marker's part. Only the field that the plan goes by counts. */
export interface MarkerShare {
  name: string;
  questionIds?: number[];
  /** May include `NO_SECTION`. */
  sections?: string[];
  /** 1 if it is left out. */
  weight?: number;
}

export interface SharingPlan {
  by: 'question' | 'section' | 'share';
  markers: MarkerShare[];
  /** The percentage of the answers that a second marker gets too. */
  overlap: number;
}

/** The ids of one marker's answers. */
export interface Allotment {
  first: number[];
  /** Those that the marker is the second to mark. */
  second: number[];
}

/** A wording that packs without names hide. */
export interface MaskedName {
  /** `wordingIdOf` it. */
  id: string;
  written: string;
  count: number;
  /** Its first use, with a few words around it. */
  example: string;
}
