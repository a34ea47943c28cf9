import type { Decision, GivenMark, QuestionDetails } from '../types';

/** What a pack says of itself. The marker's file repeats it, so that it can be merged even after a backup was restored. */
export interface PackLabel {
  packId: string;
  /** In the lead's workspace. */
  assignmentId: string;
  assignmentName: string;
  className: string;
  lead: string;
  marker: string;
  handedOutAt: number;
}

/** The parts of a question that a marker goes by. If they have changed since, the pack is stale. */
export type MarkingGuide = Pick<QuestionDetails, 'text' | 'points' | 'references' | 'rubric' | 'kind' | 'rightOrWrong'>;

export interface ReturnedQuestion {
  /** In the lead's workspace. */
  id: number;
  /** `guideDigestsOf` the question when it was handed out. */
  digests: Record<keyof MarkingGuide, string>;
}

/** Where a comment names a student of the pack, so that the lead can mask one whose name she has deleted. */
export interface NameInComment {
  /** Its place among the answer's comments. */
  comment: number;
  start: number;
  end: number;
  /** Of those whom it may mean. */
  studentKeys: string[];
}

export interface ReturnedAnswer {
  /** `answerKeyOf` the answer. */
  key: string;
  questionId: number;
  /** `answerDigestOf` the answer when it was handed out. */
  digest: string;
  /** Null if the marker has not marked it. */
  given: (Decision & Pick<GivenMark, 'origin' | 'markedAt'>) | null;
  comments: string[];
  names?: NameInComment[];
  flagged: boolean;
}

/** The one file that a marker sends back. It holds no student's name or answer. */
export interface ReturnedMarks extends PackLabel {
  /** Of two files from one pack, the one with the higher revision is the later. */
  revision: number;
  sentAt: number;
  questions: ReturnedQuestion[];
  /** Every answer of the pack. */
  answers: ReturnedAnswer[];
}
