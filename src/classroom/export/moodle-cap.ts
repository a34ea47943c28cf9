// Moodle takes no points above a maximum, where a bonus or an adjustment can put a total.
import { scaledTotal, type StudentResult } from './results';

/**
 * Whether the total passes Moodle's maximum only by what was earned beyond full marks, and so is sent as that maximum.
 * `outOf` is what the totals are scaled to, if they are. Unscaled points out of a larger maximum are never capped.
 */
export function isCapped(result: StudentResult, outOf: number | null, limit: number | null): boolean {
  const points = scaledTotal(result, outOf);
  if (points === null || !limit) return false;
  return points > limit && (outOf ?? result.maximum ?? Infinity) <= limit;
}
