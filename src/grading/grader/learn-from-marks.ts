import { Random } from '../../common/random';
import { dot, softmax } from '../../statistics/softmax';
import { type Answer, type Mark, MARKS, type Question } from '../types';
import type { Assessment } from './assess';
import { addTo, type Point, pointsOf, project } from './likeness';

/** Marks mostly move an answer between correct and incorrect, and partial lies in between. In the order of MARKS. */
const MOBILITY = [1, 0.4, 1];
/** How many times more the mark of a twin counts than all else that is known of an answer. */
const TWIN_WEIGHT = 8;
const MOST_SWEEPS = 20;
const SETTLED = 1e-3;

/**
 * Learns from the marks on one question. This is a Gaussian-process classifier whose prior mean is the grader's verdict,
 * so with no marks it changes nothing. It is solved over the axes of the points, in time linear in the answers.
 */
export class MarkLearner {
  private readonly points: Point[];
  private readonly axisCount: number;
  private readonly lengths: number[];
  /** The fit settles slowly if it meets like answers in a row. */
  private readonly shuffled: number[];

  /** Answers with the same value in `twins` say the same thing. */
  constructor(
    question: Question,
    private readonly assessments: readonly Assessment[],
    private readonly twins: readonly (string | number)[],
  ) {
    ({ points: this.points, axisCount: this.axisCount } = pointsOf(question, assessments));
    this.lengths = this.points.map(({ values }) => Math.sqrt(dot(values, values)));
    this.shuffled = new Random('marks').shuffled(assessments.keys());
  }

  /** The chances of each mark for each answer. They depend on which marks there are, and not on the order of giving. */
  chances(marks: readonly (Mark | undefined)[]): number[][] {
    const weights = this.fit(marks);
    const votes = new Map<string | number, number[]>();
    marks.forEach((mark, place) => {
      if (!mark) return;
      const ofTwins = votes.get(this.twins[place]) ?? MARKS.map(() => 0);
      ofTwins[MARKS.indexOf(mark)] += TWIN_WEIGHT;
      votes.set(this.twins[place], ofTwins);
    });
    return this.twins.map((twin, place) => {
      const [chances, ofTwins] = [this.chancesAt(place, weights), votes.get(twin)];
      if (!ofTwins) return chances;
      const total = ofTwins.reduce((sum, vote) => sum + vote, 1);
      return chances.map((chance, mark) => (chance + ofTwins[mark]) / total);
    });
  }

  /** For each answer, the sum of its cosines with all the answers, each counted by its weight, and at least its own. */
  likenessTo(weights: readonly number[]): number[] {
    const total = new Float64Array(this.axisCount);
    this.points.forEach((point, place) => addTo(total, point, weights[place] / this.lengths[place]));
    return this.points.map((point, place) => Math.max(weights[place], project(point, total) / this.lengths[place]));
  }

  private chancesAt(place: number, weights: readonly Float64Array[]): number[] {
    return softmax(
      this.assessments[place].logits.map((logit, mark) => logit + project(this.points[place], weights[mark])),
    );
  }

  /** At the most likely solution, each marked answer pulls the weights by what is left of its error. */
  private fit(marks: readonly (Mark | undefined)[]): Float64Array[] {
    const weights = MARKS.map(() => new Float64Array(this.axisCount));
    const lessons = this.shuffled
      .filter((place) => marks[place])
      .map((place) => ({ place, pulls: MARKS.map(() => 0) }));
    for (let sweep = 0, largest = 1; sweep < MOST_SWEEPS && largest > SETTLED; sweep++) {
      largest = 0;
      for (const { place, pulls } of lessons) {
        const step = 1 / (1 + this.lengths[place] ** 2 / 3);
        this.chancesAt(place, weights).forEach((chance, mark) => {
          const error = Number(MARKS[mark] === marks[place]) - chance - pulls[mark];
          pulls[mark] += step * error;
          addTo(weights[mark], this.points[place], step * error * MOBILITY[mark]);
          largest = Math.max(largest, Math.abs(error));
        });
      }
    }
    return weights;
  }
}

/** The chances of each mark for one question's answers, given the marks that some of them have. */
export function learnFromMarks(answers: readonly Answer[], assessments: readonly Assessment[]): number[][] {
  if (!answers.some(({ mark }) => mark)) return assessments.map(({ logits }) => softmax(logits));
  const twins = answers.map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[.,;!]*(?:\s+|$)/g, ' ')
      .trim(),
  );
  return new MarkLearner(answers[0].question, assessments, twins).chances(answers.map(({ mark }) => mark));
}
