import type { Random } from '../../common/random';
import type { SettingsSchema } from '../../common/settings';
import type { Arrays, FloatArrays } from '../../engine/arrays';
import type { Device } from '../../engine/program';
import type { TrainingTask } from '../../engine/train';
import type { Tokens, Vocabulary } from '../vocabulary';
import type { TrainingSettings } from './settings';

/** The rows from `start` up to, but without, `end`. */
export interface Span {
  start: number;
  end: number;
}

/** Asks for the chance of a right answer on a skill and item, after the history in the span. */
export interface Query extends Span {
  skill: number;
  item: number;
}

export interface Predictor {
  predict(weights: FloatArrays, tokens: Tokens, queries: readonly Query[]): Promise<Float32Array>;
  release(): Promise<void>;
}

/** A model with its settings and vocabulary fixed. */
export interface BuiltModel {
  /** What a reader of the results should know about the choices that it made. */
  notes: string[];
  /** @param students The whole history of each training student. */
  training(tokens: Tokens, students: Span[], random: Random): Pick<TrainingTask<Arrays, never>, 'learner' | 'batches'>;
  predictor(): Predictor;
}

export interface TracingModel<Settings extends TrainingSettings = TrainingSettings> {
  name: string;
  title: string;
  description: string;
  settings: SettingsSchema<Settings>;
  build(settings: Settings, vocabulary: Vocabulary, device: Device): BuiltModel;
}
