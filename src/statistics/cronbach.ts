import { sumOfSquares, varies } from './correlation';
import { sum } from './summary';

/** `rows` has each person's score on each item. Null for a single item, or if every row has the same sum. */
export function cronbachAlpha(rows: readonly (readonly number[])[]): number | null {
  const itemCount = rows[0]?.length ?? 0;
  // Rounded, so that 0.1 + 0.2 and 0.3 do not count as different sums.
  const totals = rows.map((row) => Number(sum(row).toFixed(9)));
  if (itemCount < 2 || !varies(totals)) return null;
  const ofItems = rows[0].map((_, item) => sumOfSquares(rows.map((row) => row[item])));
  return (itemCount / (itemCount - 1)) * (1 - sum(ofItems) / sumOfSquares(totals));
}
