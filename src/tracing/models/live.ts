// Predicts for a student as their responses arrive. The chances are a `Predictor`'s, without its work on earlier rows.
import type { FloatArrays } from '../../engine/arrays';
import type { Tokens } from '../vocabulary';
import type { Asked, BuiltModel, LivePredictor } from './model';

/** Each number of rows needs its own graph, so there are few. */
const ROW_COUNTS = [1, 4, 16];

/** The rows of a batch for this many questions. More are asked in several batches. */
export const fewRows = (questions: number): number =>
  ROW_COUNTS.find((count) => count >= questions) ?? ROW_COUNTS[ROW_COUNTS.length - 1];

/** A model with no `live` of its own reads the history afresh for each question. */
export function livePredictorOf(built: BuiltModel, weights: FloatArrays): LivePredictor {
  if (built.live) return built.live(weights);
  const predictor = built.predictor(fewRows);
  return {
    follow: (start) => (tokens: Tokens, end: number, questions: readonly Asked[]) =>
      predictor.predict(
        weights,
        tokens,
        questions.map((question) => ({ ...question, start, end })),
      ),
    release: () => predictor.release(),
  };
}
