import type { StudentRole } from '../../tracing/mastery-types';

export interface StudentSummary {
  /** The student's index in the log. */
  index: number;
  student: string;
  role?: StudentRole;
  /** How many interactions the student has. */
  length: number;
}

export interface SkillSummary {
  skill: string;
  interactions: number;
  correct: number;
  students: number;
}
