// The parts of a ready grader that need no gradient steps.
import type { FloatArrays } from '../../src/engine/arrays';
import { meanOfRows } from '../../src/grading/entailment/comparison';
import { calibrated, type Calibration } from '../../src/grading/entailment/settings';
import { MARKS } from '../../src/grading/types';
import { dot, softmax } from '../../src/statistics/softmax';
import { mean } from '../../src/statistics/summary';
import { splitSentences } from '../../src/text/sentences';
import type { HeadOutput, ReadExample } from './train-heads';

const CALIBRATION_STEPS = 400;
/** Few features that mean much need larger steps than a thousand that mean little. */
const OVERLAP_SCALE = 2;
const ANSWER_SCALE = 0.15;

function momentsOf(blocks: readonly ArrayLike<number>[], width: number): Record<'centre' | 'variance', Float32Array> {
  const sums = new Float64Array(width);
  const squares = new Float64Array(width);
  let count = 0;
  for (const block of blocks) {
    for (let start = 0; start < block.length; start += width, count++) {
      for (let column = 0; column < width; column++) {
        sums[column] += block[start + column];
        squares[column] += block[start + column] ** 2;
      }
    }
  }
  const centre = Float32Array.from(sums, (total) => total / count);
  return { centre, variance: centre.map((middle, column) => squares[column] / count - middle ** 2) };
}

/** What `standardised` reads. */
export function inputStatistics(examples: readonly ReadExample[]): FloatArrays {
  const [{ answer, overlap }] = examples;
  const statisticsOf = (name: 'tokens' | 'answer' | 'overlap', width: number, spread: number): FloatArrays => {
    const { centre, variance } = momentsOf(
      examples.map((example) => example[name]),
      width,
    );
    return {
      [`${name}.centre`]: { shape: [width], data: centre },
      [`${name}.scale`]: { shape: [width], data: variance.map((value) => spread / (Math.sqrt(value) || 1)) },
    };
  };
  return {
    ...statisticsOf('tokens', answer.length, 1),
    ...statisticsOf('answer', answer.length, ANSWER_SCALE),
    ...statisticsOf('overlap', overlap.length, OVERLAP_SCALE),
  };
}

/** The states of an answer's sentences, and of the one that makes its key point, where there is a choice. */
export function sentenceChoices(examples: readonly ReadExample[]): { all: Float32Array[]; right: Float32Array }[] {
  return examples.flatMap(({ text, evidence = '', sentences }) => {
    const right = sentences.get(splitSentences(text).indexOf(evidence));
    return right && sentences.size > 1 ? [{ all: [...sentences.values()], right }] : [];
  });
}

/** The direction in which the sentence that makes a point differs from its answer's others. */
export function evidenceDirection(examples: readonly ReadExample[]): Float32Array {
  const differences = sentenceChoices(examples).map(({ all, right }) => {
    const middle = meanOfRows(Float32Array.from(all.flatMap((sentence) => [...sentence])), right.length);
    return right.map((value, column) => value - middle[column]);
  });
  const { centre, variance } = momentsOf(differences, differences[0].length);
  return centre.map((difference, column) => difference / variance[column]);
}

/** The scale and biases with the best log loss, by gradient descent from `bias`. */
export function fitCalibration(outputs: readonly HeadOutput[], bias: number[]): Calibration {
  let calibration = { scale: 1, bias };
  for (let step = 0; step < CALIBRATION_STEPS; step++) {
    const errors = outputs.map(({ example, marks }) =>
      softmax(calibrated(marks, calibration)).map((chance, mark) => chance - Number(MARKS[mark] === example.mark)),
    );
    calibration = {
      scale: calibration.scale - 0.2 * mean(errors.map((error, index) => dot(error, outputs[index].marks))),
      bias: calibration.bias.map((value, mark) => value - mean(errors.map((error) => error[mark]))),
    };
  }
  return calibration;
}
