import { Random } from '../common/random';
import { mean } from './summary';

/** One run's test predictions, a row each. */
export interface Scored {
  /** Numbers the student or the question. Rows of one group are resampled together. */
  groups: Float32Array;
  truths: Float32Array;
  /** A chance, or a class. */
  predicted: Float32Array;
}

/** A score, given how many times each group counts. NaN where it is undefined. */
export type WeightedScore = (counts: Uint16Array) => number;

export function weightedAuc({ groups, truths, predicted }: Scored): WeightedScore {
  const order = Uint32Array.from(predicted.keys()).sort((a, b) => predicted[a] - predicted[b]);
  const groupAt = order.map((row) => groups[row]);
  const rightAt = Uint8Array.from(order, (row) => truths[row]);
  const endsTie = Uint8Array.from(order, (row, place) => Number(predicted[row] !== predicted[order[place + 1]]));
  return (counts) => {
    let area = 0;
    let right = 0;
    let wrong = 0;
    let tiedRight = 0;
    let tied = 0;
    for (let place = 0; place < groupAt.length; place++) {
      const count = counts[groupAt[place]];
      tied += count;
      tiedRight += count * rightAt[place];
      if (!endsTie[place]) continue;
      area += tiedRight * (wrong + (tied - tiedRight) / 2);
      right += tiedRight;
      wrong += tied - tiedRight;
      tied = tiedRight = 0;
    }
    return area / (right * wrong);
  };
}

export interface Bootstrapped {
  estimate: number;
  resampled: Float64Array;
}

/**
 * The mean score of several runs, on the data and on each resample of its groups. The resamples depend only on which
 * groups occur, so two models that were scored on the same rows are paired.
 */
export function bootstrap(runs: Scored[], scoreOf: (run: Scored) => WeightedScore, resamples: number): Bootstrapped {
  const found = new Set<number>();
  for (const { groups } of runs) for (const group of groups) found.add(group);
  const present = Uint32Array.from(found).sort();
  const scores = runs.map((run) => scoreOf(run));
  const counts = new Uint16Array(present[present.length - 1] + 1).fill(1);
  const meanScore = (): number => mean(scores.map((score) => score(counts)).filter((value) => !Number.isNaN(value)));
  const estimate = meanScore();
  const random = new Random('bootstrap');
  const resampled = new Float64Array(resamples).map(() => {
    counts.fill(0);
    for (let draw = 0; draw < present.length; draw++) counts[present[random.below(present.length)]]++;
    return meanScore();
  });
  return { estimate, resampled };
}
