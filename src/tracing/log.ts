import { quantile } from '../statistics/summary';

/** Where a benchmark's own files put a student. */
export type Part = 'train' | 'valid' | 'test' | `fold${number}`;

export const SKILL_SEPARATOR = '~~';
export const NO_ITEM = -1;

/** What a log may say of a response beside its outcome: the seconds that it took, and the hints and attempts used. */
export const DETAILS = ['duration', 'hints', 'attempts'] as const;
export type Detail = (typeof DETAILS)[number];

/** A column for each detail that the log has, with NaN where it is unknown. */
export type DetailColumns = Partial<Record<Detail, Float32Array>>;

/**
 * Interactions in columns, one row each, grouped by student and in the order in which they happened.
 * Student `s` owns the rows from `starts[s]` up to `starts[s + 1]`.
 */
export interface Log {
  students: string[];
  /** One per student, or null when the files give no split. */
  parts: Part[] | null;
  /** The protocol that its files' layout was made for, where `parts` may not show it. */
  madeFor?: 'pykt';
  /** One per student, such as a school or a gender, and empty where it is unknown. Missing if no student has one. */
  groups?: string[];
  /** Names of the single skills. */
  skills: string[];
  /** The distinct combinations of skills, each as indices into `skills`, sorted by name. */
  skillSets: number[][];
  items: string[];
  /** True when `time` holds milliseconds since 1970, false when it holds the file's own numbers. */
  clockTimes: boolean;
  /** The seconds in one of the file's own numbers, where that is known. */
  timeUnit?: number;
  starts: Uint32Array;
  skillSet: Uint32Array;
  /** An index into `items`, or NO_ITEM. */
  item: Int32Array;
  /** NaN where the time is unknown. */
  time: Float64Array;
  correct: Uint8Array;
  details?: DetailColumns;
}

/** The figures of the BiDKT paper's Tables 1 and 2, and a few more. */
export interface LogCounts {
  interactions: number;
  students: number;
  skills: number;
  skillSets: number;
  items: number;
  meanLength: number;
  medianLength: number;
  correct: number;
}

/** How many rows the student has. */
export const historyLength = ({ starts }: Log, student: number): number => starts[student + 1] - starts[student];

export const hasContext = ({ details, groups, timeUnit }: Log): boolean => Boolean(details ?? groups ?? timeUnit);

export const withoutContext = (log: Log): Log => ({
  ...log,
  details: undefined,
  groups: undefined,
  timeUnit: undefined,
});

export const itemAt = (log: Log, row: number): string => (log.item[row] === NO_ITEM ? '' : log.items[log.item[row]]);

export function skillSetName(log: Pick<Log, 'skills' | 'skillSets'>, skillSet: number): string {
  return log.skillSets[skillSet].map((skill) => log.skills[skill]).join(SKILL_SEPARATOR);
}

export function countLog(log: Log): LogCounts {
  const lengths = log.students.map((_, student) => historyLength(log, student)).sort((a, b) => a - b);
  return {
    interactions: log.correct.length,
    students: log.students.length,
    skills: log.skills.length,
    skillSets: log.skillSets.length,
    items: log.items.length,
    meanLength: log.correct.length / log.students.length,
    medianLength: quantile(lengths, 0.5),
    correct: log.correct.reduce((sum, correct) => sum + correct, 0),
  };
}
