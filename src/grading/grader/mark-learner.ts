// The one path from a teacher's marks to suggestions, for the app and the commands alike.
import { Random } from '../../common/random';
import { dot, argMax, softmax } from '../../statistics/softmax';
import { sum } from '../../statistics/summary';
import { groupAnswers } from '../identical/groups';
import { type Term, termsOf } from '../identical/terms';
import { type Mark, MARKS, type Question } from '../types';
import type { Assessment } from './assess';
import type { Suggestion } from './grader';
import { addTo, type SparseVector, kernelFeaturesOf, project } from './kernel';

/** The prior variance of each mark's logit, in the order of MARKS. Marks mostly move an answer between the two ends. */
const PRIOR_VARIANCES = [1, 0.4, 1];
/** How many times more the mark of an identical answer counts than all else that is known of an answer. */
const IDENTICAL_WEIGHT = 8;
const MOST_SWEEPS = 20;
const TOLERANCE = 1e-3;

export function suggestionOf(chances: number[], tooLong: boolean): Suggestion {
  const likeliest = MARKS[argMax(chances)];
  const mark = tooLong && likeliest === 'correct' ? 'partial' : likeliest;
  return { mark, confidence: chances[MARKS.indexOf(mark)], chances, tooLong };
}

/**
 * Learns from the marks on one question. This is a Gaussian-process classifier whose prior mean is the grader's logits,
 * so with no marks it changes nothing. It is solved over the axes of the vectors, in time linear in the answers.
 * Every list that it takes or returns is in the order of `assessments`.
 */
export class MarkLearner {
  readonly terms: Term[][];
  /** The indices of the answers that count as identical. */
  readonly groups: number[][];
  private readonly vectors: SparseVector[];
  private readonly axisCount: number;
  private readonly norms: number[];
  /** The fit converges slowly if it meets similar answers in a row. */
  private readonly shuffled: number[];

  constructor(
    question: Question,
    private readonly assessments: readonly Assessment[],
  ) {
    const texts = assessments.map(({ text }) => text);
    this.terms = termsOf(question, texts);
    this.groups = groupAnswers(texts, this.terms);
    ({ vectors: this.vectors, axisCount: this.axisCount } = kernelFeaturesOf(question, assessments));
    this.norms = this.vectors.map(({ values }) => Math.sqrt(dot(values, values)));
    this.shuffled = new Random('marks').shuffled(assessments.keys());
  }

  /** They depend on which marks there are, and not on the order in which those were given. */
  suggest(marks: readonly (Mark | undefined)[]): Suggestion[] {
    const weights = this.fit(marks);
    const suggestions = new Array<Suggestion>(marks.length);
    for (const group of this.groups) {
      const votes = MARKS.map((mark) => IDENTICAL_WEIGHT * group.filter((index) => marks[index] === mark).length);
      const total = 1 + sum(votes);
      for (const index of group) {
        const chances = this.chancesAt(index, weights).map((chance, mark) => (chance + votes[mark]) / total);
        suggestions[index] = suggestionOf(chances, this.assessments[index].tooLong);
      }
    }
    return suggestions;
  }

  /** For each answer, the weighted sum of its cosines with all the answers, and at least its own weight. */
  weightedSimilarities(weights: readonly number[]): number[] {
    const total = new Float64Array(this.axisCount);
    this.vectors.forEach((vector, index) => addTo(total, vector, weights[index] / this.norms[index]));
    return this.vectors.map((vector, index) => Math.max(weights[index], project(vector, total) / this.norms[index]));
  }

  private chancesAt(index: number, weights: readonly Float64Array[]): number[] {
    const { logits } = this.assessments[index];
    return softmax(logits.map((logit, mark) => logit + project(this.vectors[index], weights[mark])));
  }

  /** Dual coordinate ascent: at the optimum, a marked answer's coefficients equal its errors. */
  private fit(marks: readonly (Mark | undefined)[]): Float64Array[] {
    const weights = MARKS.map(() => new Float64Array(this.axisCount));
    const markedAnswers = this.shuffled
      .filter((index) => marks[index])
      .map((index) => ({ index, coefficients: MARKS.map(() => 0) }));
    for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      let largestResidual = 0;
      for (const { index, coefficients } of markedAnswers) {
        const step = 1 / (1 + this.norms[index] ** 2 / 3);
        this.chancesAt(index, weights).forEach((chance, mark) => {
          const residual = Number(MARKS[mark] === marks[index]) - chance - coefficients[mark];
          coefficients[mark] += step * residual;
          addTo(weights[mark], this.vectors[index], step * residual * PRIOR_VARIANCES[mark]);
          largestResidual = Math.max(largestResidual, Math.abs(residual));
        });
      }
      if (largestResidual <= TOLERANCE) break;
    }
    return weights;
  }
}
