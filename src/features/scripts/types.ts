import type { AnswerStatus } from '../../answers/types';
import type { Regrade, Sent, StudentChange, TotalAtATime } from '../../classroom/export/change-types';
import type { AppliedAdjustment } from '../../classroom/export/total';
import type { Assignment, ClassAnswer, ClassQuestion, Comment, Score } from '../../classroom/types';

export interface ScriptAnswer extends ClassAnswer {
  question: ClassQuestion;
  /** "Q2". */
  title: string;
  /** What its mark earns. */
  score: Score;
  /** What it adds to the total, which differs for a voided question or an excused student. */
  counted: number | null;
  flagged: boolean;
  /** All of its question's, with how many answers have each. */
  comments: (Comment & { uses: number })[];
}

export interface ScriptLeftOut {
  id: number;
  text: string;
  status: AnswerStatus;
  points: number | null;
  outOf: number | null;
}

interface ListedStudent {
  id: number;
  /** Unique in the class. */
  name: string;
  section?: string;
  /** Their number, login and email, for a search. */
  identifiers: string[];
}

/** One student's work on one assignment. */
export interface Script extends TotalAtATime {
  assignment: Assignment;
  className: string;
  studentId: number;
  /** The whole class. */
  students: ListedStudent[];
  answers: ScriptAnswer[];
  /** Those that count towards the total. */
  leftOut: ScriptLeftOut[];
  adjustment: AppliedAdjustment | null;
  overallComment: string;
  sent: Sent[];
  /** The ids of the answers whose points have been sent. */
  exportedAnswers: number[];
  /** Null if nothing that was sent is out of date. */
  change: StudentChange | null;
  regrades: Regrade[];
  /** All of the class's, by date. */
  assignments: (Pick<Assignment, 'id' | 'name'> & TotalAtATime)[];
}
