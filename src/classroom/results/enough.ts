// When there is enough to give a figure.
import { mean } from '../../statistics/summary';
import type { MeanPoints } from './types';

/** In students. A conclusion is a word such as "hard", or a note on a question. */
export const FEWEST = { distribution: 5, correlation: 10, conclusion: 20 };

const MOST_WAITING_FOR_CONCLUSION = 0.1;

export interface PointsEntry {
  points: number | null;
  isWaiting: boolean;
  isBlank?: boolean;
}

/** A blank has its 0 from the start, so it does not help to make most of the answers marked. */
export function meanPointsOf(entries: readonly PointsEntry[]): MeanPoints {
  const points = entries.flatMap(({ points }) => points ?? []);
  const waiting = entries.filter(({ isWaiting }) => isWaiting).length;
  const marked = entries.filter(({ points, isBlank }) => points !== null && !isBlank).length;
  const hasMean = points.length > 0 && (waiting === 0 || marked > waiting);
  return { mean: hasMean ? mean(points) : null, students: points.length, waiting };
}

/** The answers that are marked first are not typical, so nearly all must be. */
export const allowsConclusion = ({ students, waiting }: Omit<MeanPoints, 'mean'>): boolean =>
  students >= FEWEST.conclusion && waiting <= MOST_WAITING_FOR_CONCLUSION * (students + waiting);
