/** What the student's responses were used for when the model was made. */
export type StudentRole = 'trained' | 'validated' | 'unseen';

export interface SkillTimeline {
  skill: string;
  /** False when no training student practised the skill. It then has no chances. */
  known: boolean;
  /** How often this student practised the skill. */
  attempts: number;
  /** The chance of a right answer, given the first `step` responses. Long histories are thinned. */
  chances: { step: number; chance: number }[];
}

export interface Timeline {
  student: string;
  role: StudentRole;
  clockTimes: boolean;
  /** Every response of the student; its index is its step. */
  responses: { skills: string[]; item: string; time: number | null; correct: boolean }[];
  /** The skills that were asked for. */
  skills: SkillTimeline[];
  /** Every skill of the log with this student's attempts, most practised first. */
  practice: { skill: string; attempts: number; known: boolean }[];
}

export interface HeatMapRow {
  /** The student's index in the log. */
  index: number;
  student: string;
  role: StudentRole;
  /** Per skill, after the student's last response. Null where the model does not know the skill. */
  chances: (number | null)[];
  attempts: number[];
}

export interface HeatMap {
  skills: string[];
  rows: HeatMapRow[];
}
