// What `import … from 'tracemark'` gives. The build ships this file as the package's declarations, so it imports nothing.

/** Numbers count as their text, so 7 and "7" are one student, skill or item. */
export type Name = string | number;

/** A date, ISO 8601 text, or seconds or milliseconds since 1970. A model trained on plain numbers takes those too. */
export type Time = Date | string | number;

/** A question that might be asked next. It needs `skill` or `skills`, unless the model's skills are its items. */
export interface Candidate {
  skill?: Name | null;
  skills?: readonly Name[] | null;
  item?: Name | null;
  /** When it is asked. By default, straight after the student's last response. */
  time?: Time | null;
}

export interface StudentResponse extends Candidate {
  /** 1 and 0 stand for true and false. */
  correct: boolean | number;
  /** When it was given. By default, no time has passed since the student's last response. */
  time?: Time | null;
  /** In seconds. */
  duration?: number | null;
  hints?: number | null;
  attempts?: number | null;
}

export interface MasteryOptions {
  /** By default, straight after the student's last response. */
  time?: Time | null;
  /** By default, all that the model knows. */
  skills?: readonly Name[] | null;
}

export interface TracerInfo {
  /** Such as "bidkt-plus". */
  readonly model: string;
  readonly protocol: string;
  /** Those that the training students practised. */
  readonly skills: readonly string[];
  readonly items: readonly string[];
  /** If true, give each response and question its time, or the model cannot allow for forgetting. */
  readonly readsTimes: boolean;
}

/** Follows any number of students. Calls take effect in the order in which they are made, awaited or not. */
export interface Tracer extends TracerInfo {
  /** Adds to the student's history, and gives its length. If one response is refused, none is added. */
  observe(student: Name, responses: StudentResponse | readonly StudentResponse[]): Promise<number>;
  /** The chance of a right answer to each question, if it came next. Null where the model knows none of its skills. */
  predict(student: Name, candidates: readonly Candidate[]): Promise<(number | null)[]>;
  predict(student: Name, candidate: Candidate): Promise<number | null>;
  /** For each skill that the model knows, the chance of a right answer to an item of average difficulty. */
  mastery(student: Name, options?: MasteryOptions): Promise<Record<string, number>>;
  /** Drops the student's history, and says whether there was one. */
  forget(student: Name): Promise<boolean>;
  /** Frees the model and every history. Later calls are refused. */
  release(): Promise<void>;
}

export type Mark = 'correct' | 'partial' | 'incorrect';
export type QuestionKind = 'written' | 'choice' | 'choices' | 'number' | 'expression' | 'term';

/** The answers to one question. It needs `reference` or `references`, or else a `keyPoint`. */
export interface SuggestionRequest {
  question?: string | null;
  reference?: string | null;
  /** The best first. */
  references?: readonly string[] | null;
  /** An answer is then `correct` if it makes this point, and `incorrect` if not. */
  keyPoint?: string | null;
  /** By default it is recognised. `written` gives every answer to the grader, and none to a rule. */
  kind?: QuestionKind | null;
  /** An answer that has a mark keeps it, and informs the others. */
  answers: readonly (string | { text: string; mark?: Mark | null })[];
}

export interface Suggestion {
  /** Null where a teacher must say, and `reason` then says why. */
  mark: Mark | null;
  /** The chance that a teacher would give this mark. */
  confidence: number | null;
  kind: QuestionKind;
  /** A rule's, for a closed question. */
  reason?: string;
  /** The one that makes the key point. */
  sentence?: string;
  /** The grader could not read the answer whole, and so never suggests `correct`. */
  tooLong: boolean;
}

export interface Grader {
  /** Such as "the ready grader". */
  readonly name: string;
  /** One for each answer, in order. */
  suggest(request: SuggestionRequest): Promise<Suggestion[]>;
  /** Frees the model. Later calls are refused. */
  release(): Promise<void>;
}

export interface GraderOptions {
  /** Agrees to fetching from Hugging Face what the grader lacks. Otherwise that is refused. */
  download?: boolean;
  /** Where downloaded models are kept. By default, where the app and the commands keep them. */
  modelsFolder?: string;
}

/** A path, or a `file:` URL. */
export type FilePath = string | { readonly href: string };

/** Bad input, with a message that names the cause. Nothing was changed. */
export declare class Refusal extends Error {}

/** Opens a file from `tracemark export`, or its bytes. */
export declare function loadTracer(file: FilePath | Uint8Array): Promise<Tracer>;

/**
 * Opens `word-overlap`, `ready`, `ready-small`, `ready-multilingual` or a fine-tuned grader's file. By default, the best
 * grader that is downloaded.
 */
export declare function loadGrader(grader?: FilePath, options?: GraderOptions): Promise<Grader>;
