import type { Advice, SuggestedTick } from '../../classroom/review/types';
import type { RuledText } from '../../classroom/rulings';
import type { ClassAnswer, ClassQuestion, Comment, MarkOrigin, Score } from '../../classroom/types';
import type { Mark } from '../../grading/types';
import type { QuestionKind } from '../../questions';

/** An answer's place in a group that the teacher made. */
export interface Merged {
  groupId: string;
  /** It came without the answers that the grader groups it with, so neither they nor late work follow it. */
  alone: boolean;
}

/** All that marking can change about an answer. */
export interface Marking extends Pick<ClassAnswer, 'id' | 'given' | 'commentIds'> {
  pulledOut: boolean;
  /** Flagged for later. */
  flagged: boolean;
  merged: Merged | null;
}

export interface ScoredMarking extends Marking {
  score: Score;
}

export interface MarkingSheet {
  question: ClassQuestion;
  answers: (ClassAnswer & ScoredMarking)[];
  comments: Comment[];
}

export type ActionKind =
  | 'mark'
  | 'accept'
  | 'confirm'
  | 'clear'
  | 'enter-points'
  | 'pull-out'
  | 'put-back'
  | 'flag'
  | 'unflag'
  | 'merge-groups'
  | 'unmerge-groups'
  | 'add-comment'
  | 'remove-comment'
  | 'edit-comment'
  | 'delete-comment';

/** How an action, or undoing one, left the answers that it was about. */
export interface MarkingOutcome {
  kind: ActionKind;
  questionId: number;
  answers: ScoredMarking[];
  /** False if the action found nothing to change, and so left nothing to undo. */
  recorded: boolean;
  /** Undo or redo left something as it was, because it has been changed elsewhere since. */
  keptLater: boolean;
}

export interface HistoryEntry {
  id: number;
  kind: ActionKind;
  doneAt: number;
  undone: boolean;
  answerCount: number;
  /** The action's first answer. The rest is of the mark that the action left on it. */
  answerId: number | null;
  verdict: Mark | null;
  origin: MarkOrigin | null;
  deductionCount: number;
}

export interface QuestionAdvice extends Advice {
  grader: { id: string; name: string };
  /** The answers in a language that no downloaded grader reads. They have no suggestion. */
  unreadable: number[];
  /** The answers that only the multilingual ready grader can read. Until it is downloaded they are `unreadable` too. */
  multilingual: number[];
  /** For the answers that need another look. They are kept apart from `suggestions`, so that none is ever accepted unseen. */
  lookAgainTicks: Record<number, SuggestedTick[] | undefined>;
}

export interface QuestionRulings {
  /** The `ruleKeyOf` the question that they were made for. */
  ruleKey: string;
  rulings: RuledText[];
}

/** What the screen said that an answer would get. */
export interface ShownProposal {
  answerId: number;
  points: number;
  verdict: Mark;
  /** The teacher saw its flag, and is confirming it all the same. */
  flagged?: boolean;
}

export interface QuestionProgress {
  unmarked: number;
  /** Marks of a closed question that its rule would not give, and that the teacher did not give herself. */
  toCheck: number;
  /** Answers that are flagged for later, and how many of `unmarked` are among them. */
  flagged: number;
  flaggedUnmarked: number;
}

export interface LikelyKind {
  kind: QuestionKind;
  title: string;
}
