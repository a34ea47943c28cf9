/** What the student's responses were used for when the model was made. */
export type StudentRole = 'trained' | 'validated' | 'unseen';

/** A confidence interval for a chance. */
export interface Range {
  low: number;
  high: number;
}

export interface SkillTimeline {
  skill: string;
  /** False when no training student practised the skill. It then has no chances. */
  known: boolean;
  /** How often this student practised the skill. */
  attempts: number;
  /** The chance of a right answer, given the first `step` responses. Long histories are thinned. */
  chances: {
    step: number;
    /** When it is asked, if not straight after the last of those responses. */
    time?: number;
    chance: number;
    range?: Range;
    /** BKT's chance of knowing the skill, which allows for guesses and slips. */
    knowing?: number;
  }[];
}

/** Times are the log's own: milliseconds since 1970 where it has clock times. */
export interface TimeView {
  /** Only the responses up to this time are used, and mastery is asked about at it. */
  asOf?: number;
  /** A timeline's points are spread over time, and all have one. */
  byDate?: boolean;
}

/** What a model can show of a log that has times. */
export interface LogTimes {
  clockTimes: boolean;
  first: number;
  last: number;
  /** From a student's first response to their last, at most. */
  longestHistory: number;
  /** If false, the model's chances stand still between responses. */
  readsTimes: boolean;
}

export interface Timeline extends TimeView {
  student: string;
  /** Left out where every student had the same part in making the model, or where that part is not known. */
  role?: StudentRole;
  /** True where there is no model, and each chance is only the share of right responses so far. */
  plainCounts?: boolean;
  /** Names for stretches of the responses, each with the number of responses up to its end. */
  periods?: { name: string; end: number }[];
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
  role?: StudentRole;
  /** Per skill, after the student's last response or as of the map's date. Null where the model does not know the skill. */
  chances: (number | null)[];
  attempts: number[];
  /** How many of the attempts were right. */
  right?: number[];
  ranges?: Range[];
}

export interface HeatMap extends Pick<TimeView, 'asOf'> {
  skills: string[];
  rows: HeatMapRow[];
  /** As in a timeline. */
  plainCounts?: boolean;
}

/** The weights of a model that has few enough to read. */
export interface FittedParameters {
  columns: { name: string; meaning: string }[];
  rows: { skill: string; values: number[] }[];
  /** Those that belong to no one skill. */
  shared: { name: string; value: number }[];
}

/** How students did at their first, second and later tries of a skill, beside what the model expected. */
export interface LearningCurve {
  skill: string;
  /** Whether it shows students whom the model was trained on, for lack of others, as in a split by time. */
  ofTrained: boolean;
  /** `predicted` is null if the model does not know the skill. */
  points: { attempt: number; students: number; observed: number; predicted: number | null }[];
}
