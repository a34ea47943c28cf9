import type { Channel } from './sent';
import type { MarkingStanding } from './types';

/** Why a mark changed after it was exported. */
export interface Regrade {
  id: number;
  studentId: number;
  /** Null where the points are the total. */
  questionId: number | null;
  givenAt: number;
  before: number | null;
  after: number | null;
  reason: string;
}

export type PointsChange = Pick<Regrade, 'questionId' | 'before' | 'after'>;

export type ChangeCause =
  | 'marked'
  | 'cleared'
  | 'merged'
  | 'imported'
  | 'rubric'
  | 'policy'
  | 'late'
  | 'new-answer'
  | 'absent'
  | 'question-added'
  | 'question-deleted';

export interface QuestionChange extends PointsChange {
  questionId: number;
  /** "Q2". Null if the question has been deleted. */
  title: string | null;
  outOfBefore: number | null;
  outOfAfter: number | null;
  /** Null if only its comments changed. */
  cause: ChangeCause | null;
  /** Whose mark a merge brought in. */
  marker?: string;
  /** Its key points, deductions or answer read differently. */
  readsDifferently: boolean;
  addedComments: string[];
  removedComments: number;
}

export interface TotalAtATime {
  standing: MarkingStanding;
  total: number | null;
  maximum: number | null;
}

/** How a student's result differs from what one file held. */
export interface Difference {
  /** Set where one question's points were sent by themselves. `before` and `after` are then of that question. */
  questionTitle: string | null;
  /** The file had no total for them: they handed in late, or were marked since. */
  isNew: boolean;
  before: TotalAtATime;
  after: TotalAtATime;
  questions: QuestionChange[];
  adjustment: { before: number; after: number; reason: string } | null;
  leftOutPoints: { before: number; after: number } | null;
  overallCommentChanged: boolean;
}

export interface Sent {
  channel: Channel;
  sentAt: number;
}

export interface StudentChange {
  studentId: number;
  name: string;
  section?: string;
  /** The oldest first. There are several if files that are out of date held different things. */
  differences: (Difference & { outOfDate: Sent[] })[];
  /** Those given since the oldest of those files. */
  regrades: Regrade[];
  /** The changes to exported points that have no reason yet. */
  unexplained: PointsChange[];
}

export interface ChangesSinceExport {
  /** Each channel that has been used, with its latest time. */
  sent: (Sent & { students: number })[];
  students: StudentChange[];
}
