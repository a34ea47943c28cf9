import type { ClassAnswer, ClassQuestion, Comment, GivenMark } from '../classroom/types';

/** All that marking can change about an answer. */
export interface Marking extends Pick<ClassAnswer, 'id' | 'given' | 'commentIds'> {
  pulledOut: boolean;
}

export interface ScoredMarking extends Marking {
  /** Null while there are no points to record. */
  earned: number | null;
}

export interface MarkingSheet {
  question: ClassQuestion;
  answers: (ClassAnswer & ScoredMarking)[];
  comments: Comment[];
}

export type ActionKind =
  | 'mark'
  | 'accept'
  | 'clear'
  | 'pull-out'
  | 'put-back'
  | 'add-comment'
  | 'remove-comment'
  | 'edit-comment'
  | 'delete-comment';

/** How an action, or undoing one, left the answers that it was about. */
export interface MarkingOutcome {
  kind: ActionKind;
  questionId: number;
  answers: ScoredMarking[];
}

export interface HistoryEntry {
  id: number;
  kind: ActionKind;
  doneAt: number;
  undone: boolean;
  answerCount: number;
  /** The first of its answers, and the mark that this was left with. */
  answerId: number | null;
  given: GivenMark | null;
}
