import type { Mark } from '../../grading/types';
import type { HeatMap, HeatMapRow, Timeline } from '../../tracing/mastery-types';
import type { Trial } from '../../tracing/quick/choose';
import type { PartialCredit } from '../types';

/** Where the figures come from. */
export type Method =
  /** The winner is first. */
  | { kind: 'model'; trials: Trial[] }
  /** `students` have given `needed.answers` or more answers that count. */
  | { kind: 'counts'; students: number; needed: { students: number; answers: number } };

/** What became of the answers to questions that have skills. A question that a student was not asked is nowhere. */
export interface ResponseTally {
  /** These two count. */
  marked: number;
  blank: number;
  /** Of the marked. */
  partial: number;
  /** Includes the blanks of a question whose marking has not begun. */
  unmarked: number;
  absent: number;
}

/** An assignment, and how many of its questions are left out for having no skill. */
export interface MissingSkills {
  assignmentId: string;
  name: string;
  questions: number;
}

/** What the figures rest on. The heat map and the reteach note both show it. */
export interface MasteryBasis {
  className: string;
  partialCredit: PartialCredit;
  method: Method;
  /** The date that was asked for. Without one, that of the latest marks if the model forgets. */
  asOf?: number;
  /** The assignments that keep time from being counted, since their dates are only those of their imports. */
  undated: { assignmentId: string; name: string }[];
  tally: ResponseTally;
  missingSkills: MissingSkills[];
  /** The earliest question that has skills and an answer not yet marked. */
  nextToMark: { assignmentId: string; name: string; questionId: number } | null;
}

export interface ClassRow extends HeatMapRow {
  studentId: number;
  section?: string;
  chances: number[];
  right: number[];
}

export interface SectionMastery {
  /** Empty for the students who have none. */
  section: string;
  /** For each skill, the mean chance of the `students` who have answered on it. */
  skills: { chance: number | null; students: number }[];
}

export interface ClassMastery extends MasteryBasis, HeatMap {
  /** Every student, in the class's order. */
  rows: ClassRow[];
  bySection: SectionMastery[];
}

export interface ClassTimeline extends Timeline {
  responses: (Timeline['responses'][number] & { mark: Mark | 'blank' })[];
}

/** By the marks, whatever a partial mark counts as in the estimates. */
export interface AnswerTally {
  right: number;
  partial: number;
  /** Includes the blanks. */
  wrong: number;
}

/** The tally is of all their answers on the skill. */
export interface StuckStudent extends Pick<ClassRow, 'index' | 'student' | 'studentId'>, AnswerTally {}

/** The most typical of a group of similar answers. */
export interface CommonAnswer {
  text: string;
  count: number;
}

export interface MissedQuestion extends AnswerTally {
  assignment: string;
  questionId: number;
  text: string;
  /** Empty if the question has none. */
  reference: string;
  /** Of the wrong ones. */
  blank: number;
  /** In both, the largest group first. */
  wrongAnswers: CommonAnswer[];
  partialAnswers: CommonAnswer[];
}

export interface TextbookPart {
  textbook: string;
  /** From the chapter down. */
  headings: string[];
  pages: number[];
}

/** How the class stands on a skill. */
export interface SkillResult extends AnswerTally {
  skill: string;
  /** The mean of the chances of the `students` who have answered on it. */
  chance: number;
  students: number;
  /** How many questions those answers are to. */
  questionCount: number;
  /** Of `students`, those who have given too few answers to tell whether they are stuck. */
  tooEarly: number;
  /** The lowest chance first. */
  stuck: StuckStudent[];
  /** The sections that have answered on it, the weakest first. Empty in a note for one section. */
  bySection: { section: string; chance: number }[];
}

export interface WeakSkill extends SkillResult {
  questions: MissedQuestion[];
  textbookParts: TextbookPart[];
}

export interface Reteach extends MasteryBasis {
  hasTextbook: boolean;
  /** How many answers on a skill it takes to tell whether a student is stuck. */
  answersToTell: number;
  /** The section that the note is for, if not for the whole class. */
  section?: string;
  /** Of the whole class, for choosing a section. */
  students: { section?: string }[];
  /** The weakest first. */
  skills: WeakSkill[];
  /** The rest, in the same order. */
  otherSkills: SkillResult[];
}
