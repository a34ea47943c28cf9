import type { Random } from '../../common/random';
import type { SettingsSchema } from '../../common/settings';
import type { Arrays, FloatArrays } from '../../engine/arrays';
import type { Device, Exportable } from '../../engine/program';
import type { TrainingTask } from '../../engine/train';
import type { Log } from '../log';
import type { FittedParameters } from '../mastery-types';
import type { Tokens, Vocabulary } from '../vocabulary';
import type { TrainingSettings } from './settings';

/** The rows from `start` up to, but without, `end`. */
export interface Span {
  start: number;
  end: number;
}

export const lengthOf = ({ start, end }: Span): number => end - start;

export function chunksOf({ start, end }: Span, length: number): Span[] {
  const chunks = [];
  for (let first = start; first < end; first += length)
    chunks.push({ start: first, end: Math.min(first + length, end) });
  return chunks;
}

/** Asks for the chance of a right answer on a skill and item, after the history in the span. */
export interface Query extends Span {
  skill: number;
  item: number;
  /** When it is asked, as in `Clock.asked`. Without one, it is asked straight after the history. */
  time?: number;
}

/** What is known of a response before it is given. `time` is NaN where there is none. */
export type Asked = Required<Pick<Query, 'skill' | 'item' | 'time'>>;

/** Asks about the response in the row at which the history ends. */
export function queryOfRow({ skill, item, clock }: Tokens, { start, end }: Span): Query {
  return { start, end, skill: skill[end], item: item[end], time: clock?.asked[end] };
}

/** Keeps a prediction batch's attention scores within the processor's cache. */
export const TOKENS_PER_PREDICTION_BATCH = 1600;

export interface Predictor {
  predict(weights: FloatArrays, tokens: Tokens, queries: readonly Query[]): Promise<Float32Array>;
  /** The chance of knowing each query's skill, in a model that has such a state. */
  knowing?: Predictor['predict'];
  release(): Promise<void>;
}

/** The rows of a batch for this many queries, where a full batch would mostly be padding. */
export type RowCount = (queries: number) => number;

/**
 * Gives each question's chance after one student's rows up to `end`. From call to call, the rows that it has seen must
 * stay as they were, and `end` must not go back.
 */
export type LiveHistory = (tokens: Tokens, end: number, questions: readonly Asked[]) => Promise<Float32Array>;

export interface LivePredictor {
  /** @param start The history's first row. */
  follow(start: number): LiveHistory;
  release(): Promise<void>;
}

/** A saved model that training goes on from. The new vocabulary begins with its own. */
export interface WarmStart {
  weights: FloatArrays;
  vocabulary: Vocabulary;
  /** The training rows that it was trained on too, which must not count twice. */
  repeated: Span[];
  /** How many other responses it was trained on. */
  otherResponses: number;
}

/** A model with its settings and vocabulary fixed. */
export interface BuiltModel {
  /** What a reader of the results should know about the choices that it made. */
  notes: string[];
  /** True if its chances depend on `Query.time`, so that it can show forgetting. */
  readsTimes?: boolean;
  /**
   * @param students The whole history of each training student.
   * @param chunkLength In the test, a history starts afresh after this many responses.
   */
  training(
    tokens: Tokens,
    students: Span[],
    random: Random,
    chunkLength?: number,
    start?: WarmStart,
  ): Pick<TrainingTask<Arrays, never>, 'learner' | 'batches' | 'leastGain'>;
  predictor(rowCount?: RowCount): Predictor;
  /** In a model that can keep its work on a history from one question to the next. */
  live?(weights: FloatArrays): LivePredictor;
  /** In a model whose weights can be read. */
  parameters?(weights: FloatArrays): FittedParameters;
  /** A network's forward pass, with one history as the example of its inputs. */
  exportable?(weights: FloatArrays, tokens: Tokens, history: Span): Exportable;
}

export interface TracingModel<Settings extends TrainingSettings = TrainingSettings> {
  name: string;
  title: string;
  description: string;
  settings: SettingsSchema<Settings>;
  /** The settings that make it as its paper has it, where it has a paper. */
  asPublished?: Partial<Settings>;
  /** It is the default for logs of at least this many interactions. */
  defaultFrom?: number;
  /** True if it is not a network. */
  classical?: boolean;
  /** A guess at the microseconds that a whole run takes on one core, for each training response. */
  effort?(settings: Settings): number;
  /** Refuses settings that do not suit the log. */
  checkLog?(settings: Settings, log: Log): void;
  build(settings: Settings, vocabulary: Vocabulary, device: Device): BuiltModel;
}
