// A logistic regression on BiDKT+'s features. The network starts from it, and paths are measured on what it leaves.
import { Random } from '../../../common/random';
import { type FloatArrays, floats } from '../../../engine/arrays';
import { minimise } from '../../../statistics/minimise';
import { sigmoid } from '../../../statistics/sigmoid';
import { sum } from '../../../statistics/summary';
import type { Tokens } from '../../vocabulary';
import { lengthOf, queryOfRow, type Span } from '../model';
import type { NextStepNetwork } from './network';
import type { Describer } from './step-batch';

/** More rows would hardly move so few weights. */
const MOST_ROWS = 40_000;
/** On a smaller log, a network overfits before it has found the regression's weights. A larger one does better alone. */
const LARGE_LOG = 100_000;
/** The precision of the prior on each weight. */
const PRECISION = 10;

/** The histories that hold the first so many rows. */
export function firstRows(students: Span[], rows: number): Span[] {
  let left = rows;
  return students.flatMap(({ start, end }) => {
    const length = Math.min(left, end - start);
    left -= length;
    return length > 0 ? [{ start, end: start + length }] : [];
  });
}

export class Regression {
  /** One for each feature, and then the intercept. */
  readonly weights: Float64Array;

  /** @param describer As in training, so that it leaves each student's own responses out. */
  constructor(
    private readonly tokens: Tokens,
    students: Span[],
    private readonly describer: Describer,
    private readonly count: number,
  ) {
    const histories = firstRows(students, MOST_ROWS).map((span, owner) => ({
      inputs: this.inputsOf(span, owner),
      outcomes: tokens.correct.subarray(span.start, span.end),
    }));
    const rows = sum(histories.map(({ outcomes }) => outcomes.length));
    this.weights = minimise(
      (weights) => {
        const gradient = weights.map((weight) => PRECISION * weight);
        let value = sum([...weights].map((weight) => (PRECISION * weight ** 2) / 2));
        for (const { inputs, outcomes } of histories) {
          outcomes.forEach((correct, step) => {
            const chance = this.chanceAt(inputs, step, weights);
            value -= Math.log(correct ? chance : 1 - chance);
            for (let at = 0, first = step * (count + 1); at <= count; at++)
              gradient[at] += (chance - correct) * inputs[first + at];
          });
        }
        return { value, gradient };
      },
      new Float64Array(count + 1).fill(PRECISION + rows / 10),
    );
  }

  /** @param owner The history's student, by their index among the training students. */
  chancesOf(history: Span, owner: number): Float32Array {
    const inputs = this.inputsOf(history, owner);
    return new Float32Array(lengthOf(history)).map((_, step) => this.chanceAt(inputs, step, this.weights));
  }

  private chanceAt(inputs: Float32Array, step: number, weights: Float64Array): number {
    let logit = 0;
    for (let at = 0, first = step * weights.length; at < weights.length; at++)
      logit += weights[at] * inputs[first + at];
    return sigmoid(logit);
  }

  /** [steps, count + 1] */
  private inputsOf({ start, end }: Span, owner: number): Float32Array {
    const { tokens, describer, count } = this;
    const inputs = new Float32Array((end - start) * (count + 1));
    describer.begin({ start, end, historyStart: start, owner });
    for (let row = start, at = 0; row < end; row++, at += count + 1) {
      const { skill, item, time = NaN } = queryOfRow(tokens, { start, end: row });
      describer.describe({ skill, item, time }, inputs, at);
      describer.observe(tokens, row);
      inputs[at + count] = 1;
    }
    return inputs;
  }
}

/** The weights with which BiDKT+'s logit is the regression's. */
export function regressionStart(count: number, hiddenWidth: number): NextStepNetwork['fittedWeights'] {
  return (tokens, students, ofEpoch): FloatArrays => {
    if (sum(students.map(lengthOf)) >= LARGE_LOG) return {};
    const { weights } = new Regression(tokens, students, ofEpoch(new Random('regression')), count);
    return {
      linear: { shape: [count, 1], data: Float32Array.from(weights.subarray(0, count)) },
      'output.bias': { shape: [1], data: Float32Array.from(weights.subarray(count)) },
      'output.kernel': floats(hiddenWidth, 1),
    };
  };
}
