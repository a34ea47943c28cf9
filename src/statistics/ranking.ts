// How well weighted scores rank two outcomes, in a form that is cheap to resample.

export interface Ranking {
  outcomes: Uint8Array;
  /** A higher one says that outcome 1 is likelier. */
  scores: Float32Array;
  weights: Float64Array;
}

/** For rows in descending order of score, each one's level: 0 for the highest score, and the same for a tie. */
export function levelsOf({ scores }: Ranking, rows: readonly number[]): Uint32Array {
  const levels = new Uint32Array(rows.length);
  for (let place = 1; place < rows.length; place++)
    levels[place] = levels[place - 1] + Number(scores[rows[place]] !== scores[rows[place - 1]]);
  return levels;
}

/**
 * The AUC, and for each row the share of the other outcome's rows against which it is rightly ranked (DeLong's
 * placement). The AUC is the mean placement of either outcome.
 *
 * @param rows In descending order of score.
 */
export function placementsOf(ranking: Ranking, rows: readonly number[]): { auc: number; placements: Float64Array } {
  const { outcomes, weights } = ranking;
  const levels = levelsOf(ranking, rows);
  // For each outcome, the weight above each level.
  const above = [0, 1].map(() => new Float64Array(levels[rows.length - 1] + 2));
  rows.forEach((row, place) => (above[outcomes[row]][levels[place] + 1] += weights[row]));
  for (const sums of above) for (let level = 1; level < sums.length; level++) sums[level] += sums[level - 1];
  const totals = above.map((sums) => sums[sums.length - 1]);

  let area = 0;
  const placements = new Float64Array(rows.length).map((_, place) => {
    const outcome = outcomes[rows[place]];
    const others = above[1 - outcome];
    const shareAbove = (others[levels[place]] + others[levels[place] + 1]) / 2 / totals[1 - outcome];
    if (outcome === 1) return 1 - shareAbove;
    area += weights[rows[place]] * shareAbove;
    return shareAbove;
  });
  return { auc: area / totals[0], placements };
}
